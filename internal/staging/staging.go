// Package staging replaces a file or folder whole or not at all.
//
// At every instant the target is either the old version or the complete new
// one. So the new one is built in a hidden folder beside the target, on the
// same file system, then synced, and only then renamed. That folder has a fixed
// name and holds a lock: two writers cannot both start from the old version, and
// whatever a killed writer left is cleared by the next.
package staging

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process is replacing the same target.
var ErrLocked = errors.New("locked by another process")

// An Area is the private folder in which a target's next version is built.
type Area struct {
	Target string // the target's absolute path, with links followed
	New    string // where to create the next version
	Dir    string // for scratch files; removed by Close

	lock *flock.Flock
}

const lockName = "lock"

// nameInside is the way round a folder that cannot be replaced.
const nameInside = "name a new folder inside it"

// Begin locks target and returns an empty area for it. It refuses a target that
// Commit could not replace, so that no work is done in vain.
func Begin(target string) (*Area, error) {
	path, err := filepath.Abs(target)
	if err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	parent := filepath.Dir(path)
	if parent == path {
		return nil, fmt.Errorf("cannot replace %s: it is the top of a disk; %s", target, nameInside)
	}
	dir := filepath.Join(parent, "."+filepath.Base(path)+".lexmill-tmp")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
			return nil, fmt.Errorf("cannot replace %s: its next version is made beside it, and %s cannot be written to (%w); %s", target, parent, errors.Unwrap(err), nameInside)
		}
		return nil, fmt.Errorf("cannot write %s: %w", target, err)
	}
	a := &Area{Target: path, New: filepath.Join(dir, "new"), Dir: dir}
	if err := a.acquire(); err != nil {
		return nil, fmt.Errorf("%s: %w", target, err)
	}
	if err := errors.Join(a.restore(), a.empty()); err != nil {
		return nil, errors.Join(err, a.lock.Close())
	}
	if err := a.checkMovable(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot replace %s: %w", target, err), a.Close())
	}
	return a, nil
}

func (a *Area) acquire() (err error) {
	var ok bool
	if a.lock, err = NewLock(filepath.Join(a.Dir, lockName)); err == nil {
		ok, err = a.lock.TryLock()
	}
	if errors.Is(err, fs.ErrNotExist) || err == nil && !ok {
		return ErrLocked
	}
	if err != nil {
		return err
	}
	// The last holder may have removed the file between our opening and locking it.
	held, err := a.lock.Stat()
	if err == nil {
		if current, _ := os.Stat(a.lock.Path()); os.SameFile(held, current) {
			return nil
		}
		err = ErrLocked
	}
	return errors.Join(err, a.lock.Close())
}

// empty removes everything but the lock.
func (a *Area) empty() error {
	entries, err := os.ReadDir(a.Dir)
	for _, e := range entries {
		if e.Name() != lockName {
			err = errors.Join(err, os.RemoveAll(filepath.Join(a.Dir, e.Name())))
		}
	}
	return err
}

// Commit syncs the next version and puts it in the target's place, with the
// permissions that the target had.
func (a *Area) Commit() error {
	err := filepath.WalkDir(a.New, func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.Type()&fs.ModeSymlink != 0 {
			return err
		}
		return flush(path, d.IsDir())
	})
	if err != nil {
		return err
	}
	rename := os.Rename
	if old, err := os.Stat(a.Target); err == nil {
		if err := os.Chmod(a.New, old.Mode()&(fs.ModePerm|fs.ModeSetgid|fs.ModeSticky)); err != nil {
			return err
		}
		if old.IsDir() {
			rename = a.replaceFolder
		}
	}
	if err := rename(a.New, a.Target); err != nil {
		return err
	}
	return flush(filepath.Dir(a.Target), true)
}

// replaceFolder moves from over the folder to. Where the system cannot exchange
// the two, the old one steps aside first, and restore undoes an interruption.
func (a *Area) replaceFolder(from, to string) error {
	if exchange(from, to) == nil {
		return nil
	}
	if err := os.Rename(to, a.aside()); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return errors.Join(err, a.restore())
	}
	return nil
}

func (a *Area) aside() string { return filepath.Join(a.Dir, "old") }

func (a *Area) restore() error {
	if _, err := os.Lstat(a.Target); !errors.Is(err, fs.ErrNotExist) {
		return nil //nolint:nilerr // only an absent target needs restoring
	}
	if err := os.Rename(a.aside(), a.Target); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Close removes the area and releases the lock. Without a Commit, the target is
// as it was.
func (a *Area) Close() error {
	if !a.lock.Locked() {
		return nil
	}
	err := a.empty()
	if runtime.GOOS == "windows" { // which cannot remove an open file
		err = errors.Join(err, a.lock.Close())
	}
	// Either removal fails harmlessly if the next writer has already arrived.
	_ = os.Remove(a.lock.Path())
	_ = os.Remove(a.Dir)
	return errors.Join(err, a.lock.Close())
}

func flush(path string, isDir bool) error {
	flag := os.O_RDONLY
	if runtime.GOOS == "windows" {
		if isDir {
			return nil // Windows cannot sync a folder
		}
		flag = os.O_RDWR
	}
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
