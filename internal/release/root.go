// Package release keeps a folder of dated bundles, one of which is current:
//
//	current        a link to one of releases/
//	releases/NAME  bundles, which never change; their names sort by age
//	candidate      a bundle that has not passed the quality gate
//	rolled-back    the fingerprints of releases that were rolled back from, until the next is published
//	peaks.json     the highest sizes and scores on the way to each release
//	cache/         the results of stages
//	lock           held by whoever changes any of this
//
// At every instant, current is absent (before the first release) or leads to a
// whole bundle that passed the gate. So a bundle is built and synced as candidate,
// moved into releases/, and only then linked to, by renaming a new link over the
// old; link.go says what Windows does. A release is moved out of releases/ before it is taken apart.
package release

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/lexmill/lexmill/internal/staging"
)

// ErrBusy means that another process holds the root's lock.
var ErrBusy = errors.New("another refresh or rollback holds the lock")

// A root is a locked folder of releases.
type root struct {
	dir  string
	lock *flock.Flock
}

func open(dir string) (*root, error) {
	lock, err := staging.NewLock(filepath.Join(dir, "lock"))
	if err != nil {
		return nil, err
	}
	if ok, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !ok {
		return nil, fmt.Errorf("%s: %w", dir, ErrBusy)
	}
	r := &root{dir, lock}
	if err := r.restoreLink(); err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

func (r *root) close() error { return r.lock.Close() }

func (r *root) path(parts ...string) string {
	return filepath.Join(append([]string{r.dir}, parts...)...)
}

// current returns the name of the current release, or "" if there is none.
func (r *root) current() (string, error) {
	if _, err := os.Lstat(r.path("current")); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	target, err := os.Readlink(r.path("current"))
	if err != nil {
		return "", fmt.Errorf("%s must be a link to a release; move it away: %w", r.path("current"), err)
	}
	if !namePattern.MatchString(filepath.Base(target)) {
		return "", fmt.Errorf("%s leads to %s, which is not a release; move it away", r.path("current"), target)
	}
	return filepath.Base(target), nil
}

// nameLayout has no colon, which Windows forbids.
const nameLayout = "2006-01-02T150405Z"

var namePattern = regexp.MustCompile(`^\d{4}-\d\d-\d\dT\d{6}Z$`)

// releases returns the names of the releases, oldest first.
func (r *root) releases() ([]string, error) {
	entries, err := os.ReadDir(r.path("releases"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, e := range entries {
		if namePattern.MatchString(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names, err
}

// publish makes the candidate the newest release, and the current one. Releases
// after the old current one were rolled back from, or a kill kept them from being
// linked to. They go, or the next rollback would land on them.
func (r *root) publish(current string, highest levels) (string, error) {
	names, err := r.releases()
	if err != nil {
		return "", err
	}
	name := time.Now().UTC().Format(nameLayout)
	if len(names) > 0 && name <= names[len(names)-1] { // within a second, or the clock went back
		newest, err := time.Parse(nameLayout, names[len(names)-1])
		if err != nil {
			return "", err
		}
		name = newest.Add(time.Second).Format(nameLayout)
	}
	if at := slices.Index(names, current); at >= 0 {
		if err := r.remove(names[at+1:]); err != nil {
			return "", err
		}
	}
	if err := errors.Join(r.savePeaks(name, highest), r.forgetRollback(), os.MkdirAll(r.path("releases"), 0o777)); err != nil {
		return "", err
	}
	if err := staging.Move(r.path("candidate"), r.path("releases", name)); err != nil {
		return "", err
	}
	return name, r.link(name)
}

// prune removes all but the newest releases and the current one.
func (r *root) prune(keep int) error {
	current, err := r.current()
	if err != nil {
		return err
	}
	names, err := r.releases()
	if err != nil {
		return err
	}
	return r.remove(slices.DeleteFunc(names[:max(len(names)-keep, 0)], func(name string) bool { return name == current }))
}

// remove deletes releases, and whatever an earlier removal left.
func (r *root) remove(names []string) error {
	trash := r.path(".lexmill-trash")
	for _, name := range names {
		if err := errors.Join(os.RemoveAll(trash), os.Rename(r.path("releases", name), trash)); err != nil {
			return err
		}
	}
	return os.RemoveAll(trash)
}
