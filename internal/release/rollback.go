package release

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/staging"
)

// Rollback makes the named release current, or if name is empty, the one before
// the current one. It returns the name. Until something changes, a refresh will
// not build again what was rolled back from.
func Rollback(ctx context.Context, dir, name string) (_ string, err error) {
	if _, err := os.Stat(filepath.Join(dir, "releases")); err != nil {
		return "", fmt.Errorf("%s holds no releases: %w", dir, err)
	}
	r, err := open(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	current, err := r.current()
	if err != nil {
		return "", err
	}
	names, err := r.releases()
	if err != nil {
		return "", err
	}
	at, _ := slices.BinarySearch(names, current)
	switch {
	case name == "" && at == 0:
		return "", fmt.Errorf("%s has no release before the current one", dir)
	case name == "":
		name = names[at-1]
	case !slices.Contains(names, filepath.Base(name)):
		return "", fmt.Errorf("%s has no release %q; it has %s", dir, name, strings.Join(names, ", "))
	}
	name = filepath.Base(name)
	if _, err := bundle.Verify(ctx, r.path("releases", name)); err != nil {
		return "", err
	}
	err = staging.WriteFile(r.path("rolled-back"), func(w io.Writer) (err error) {
		for _, newer := range names[slices.Index(names, name)+1:] {
			if _, err = fmt.Fprintln(w, fingerprintOf(r.path("releases", newer))); err != nil {
				break
			}
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return name, r.link(name)
}

func (r *root) rolledBack() ([]string, error) {
	data, err := os.ReadFile(r.path("rolled-back"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(data)), err
}

func (r *root) forgetRollback() error {
	if err := os.Remove(r.path("rolled-back")); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
