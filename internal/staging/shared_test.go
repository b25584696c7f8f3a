//go:build unix

package staging

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestLockFollowsUmask(t *testing.T) {
	for umask, want := range map[int]fs.FileMode{0o002: 0o664, 0o022: 0o644, 0o077: 0o600} {
		target := filepath.Join(t.TempDir(), "bundle")
		old := syscall.Umask(umask)
		a, err := Begin(target)
		syscall.Umask(old)
		if err != nil {
			t.Fatal(err)
		}
		if info, err := a.lock.Stat(); err != nil || info.Mode() != want {
			t.Errorf("under umask %03o the lock is %v, want %v", umask, info, want)
		}
		a.Close()
	}
}

func TestFolderKeepsItsGroupBit(t *testing.T) {
	const mode = fs.ModeDir | fs.ModeSetgid | 0o775
	target := t.TempDir()
	if err := os.Chmod(target, mode); err != nil {
		t.Fatal(err)
	}
	a, err := Begin(target)
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	if err := os.Mkdir(a.New, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := a.Commit(); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(target); err != nil || info.Mode() != mode {
		t.Errorf("the folder is %v, %v", info, err)
	}
}
