//go:build unix

package staging

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// checkMovable finds out, without moving the target, whether Commit will be allowed
// to. No file's status tells that for every kind of mount, so it asks for a move
// that must fail, and sees whether the system finds an earlier reason to refuse.
func (a *Area) checkMovable() error {
	info, err := os.Lstat(a.Target)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to move
	}
	probe := filepath.Join(a.Dir, "probe")
	if !info.IsDir() {
		if errors.Is(os.Link(a.Target, probe), syscall.EXDEV) {
			return errors.New("it is a mount point; mount the folder that holds it instead")
		}
		return os.RemoveAll(probe)
	}
	if err := os.MkdirAll(filepath.Join(probe, "full"), 0o777); err != nil {
		return err
	}
	switch err := syscall.Rename(a.Target, probe); {
	case err == nil: // on a file system that lets a full folder be replaced
		return syscall.Rename(probe, a.Target)
	case errors.Is(err, syscall.EBUSY), errors.Is(err, syscall.EXDEV):
		return errors.New("it is a mount point, or part of a container's image; " + nameInside)
	case errors.Is(err, os.ErrPermission):
		return errors.New("you may not rename it; " + nameInside)
	}
	return os.RemoveAll(probe)
}
