package release

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/lexmill/lexmill/internal/staging"
)

const (
	nextLink  = ".lexmill-next"
	asideLink = ".lexmill-previous"
)

// link makes current lead to a release.
func (r *root) link(name string) error {
	next := r.path(nextLink)
	if err := errors.Join(os.RemoveAll(next), os.Symlink(filepath.Join("releases", name), next)); err != nil {
		return err
	}
	if runtime.GOOS != "windows" {
		return staging.Move(next, r.path("current"))
	}
	// To Windows, a link to a folder is a folder, which the MoveFileEx of os.Rename will
	// not replace. A Root asks for POSIX's rules instead, which NTFS has in Windows 10.
	dir, err := os.OpenRoot(r.dir)
	if err != nil {
		return err
	}
	defer dir.Close()
	return r.replaceLink(dir.Rename)
}

// replaceLink renames the next link to current. If rename cannot replace the old link,
// that steps aside first, and restoreLink undoes an interruption.
func (r *root) replaceLink(rename func(from, to string) error) error {
	if rename(nextLink, "current") == nil {
		return nil
	}
	if err := errors.Join(os.RemoveAll(r.path(asideLink)), rename("current", asideLink)); err != nil {
		return err
	}
	return errors.Join(rename(nextLink, "current"), r.restoreLink())
}

// restoreLink brings back a link that stepped aside, or drops it if it has a successor.
func (r *root) restoreLink() error {
	if _, err := os.Lstat(r.path("current")); !errors.Is(err, fs.ErrNotExist) {
		return os.RemoveAll(r.path(asideLink))
	}
	if err := os.Rename(r.path(asideLink), r.path("current")); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
