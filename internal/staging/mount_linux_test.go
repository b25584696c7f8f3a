package staging

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestMountPointIsRefusedAtOnce(t *testing.T) {
	// The mounts are seen by this thread alone, which ends with the test.
	runtime.LockOSThread()
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		t.Skipf("needs the right to mount: %v", err)
	}
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		t.Skipf("needs the right to mount: %v", err)
	}
	dir := t.TempDir()
	folder, file := filepath.Join(dir, "folder"), filepath.Join(dir, "file")
	if err := errors.Join(os.Mkdir(folder, 0o777), os.WriteFile(file, nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	for target, want := range map[string]string{folder: nameInside, file: "mount the folder"} {
		if err := unix.Mount(target, target, "", unix.MS_BIND, ""); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = unix.Unmount(target, 0) })
		if _, err := Begin(target); err == nil || !strings.Contains(err.Error(), "mount point") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", target, err)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) != 2 {
		t.Errorf("left behind: %v", left)
	}
	if err := WriteFile(filepath.Join(folder, "inside"), CopyOf(file)); err != nil {
		t.Errorf("the way round gives %v", err)
	}
}
