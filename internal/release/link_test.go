package release

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestLinkWhereRenameWillNotReplace(t *testing.T) {
	const older, newer = "2026-01-01T000000Z", "2026-02-01T000000Z"
	r := &root{dir: t.TempDir()}
	link := func(name, release string) {
		if err := os.Symlink(filepath.Join("releases", release), r.path(name)); err != nil {
			t.Skip("cannot make links:", err)
		}
	}
	expect := func(when, want string, err error) {
		t.Helper()
		got, _ := r.current()
		if _, aside := os.Lstat(r.path(asideLink)); err != nil || got != want || aside == nil {
			t.Fatalf("%s, current is %q, want %q and nothing set aside: %v", when, got, want, err)
		}
	}
	likeWindows := func(from, to string) error {
		if _, err := os.Lstat(r.path(to)); err == nil {
			return fs.ErrPermission
		}
		return os.Rename(r.path(from), r.path(to))
	}

	link(asideLink, older)
	reopened, err := open(r.dir)
	if err == nil {
		err = reopened.close()
	}
	expect("after a kill between the renames", older, err)

	if err := r.replaceLink(likeWindows); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no next link, got %v", err)
	}
	expect("after a failure", older, nil)

	link(nextLink, newer)
	expect("after a second release", newer, r.replaceLink(likeWindows))
}
