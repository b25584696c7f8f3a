package staging

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func wantOneEntry(t *testing.T, dir string) {
	t.Helper()
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("%s holds %v, want one entry", dir, entries)
	}
}

func writing(text string, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, werr := io.WriteString(w, text)
		return errors.Join(werr, err)
	}
}

func TestWriteFileIsWholeOrNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "out")
	must(t, WriteFile(path, writing("old", nil)))
	if err := WriteFile(path, writing("half", io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Fatalf("error is %v", err)
	}
	wantFile(t, path, "old")
	must(t, WriteFile(path, writing("new", nil)))
	wantFile(t, path, "new")
	wantOneEntry(t, dir)
}

func TestLinkAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and permissions")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	must(t, os.WriteFile(target, nil, 0o600))
	must(t, os.Symlink(target, link))
	must(t, WriteFile(link, writing("new", nil)))
	wantFile(t, target, "new")
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o600 {
		t.Errorf("mode is %v", info.Mode())
	}
}

func TestOneWriterAtATime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	first, err := Begin(path)
	must(t, err)
	must(t, os.WriteFile(first.New, []byte("first"), 0o666))
	if _, err := Begin(path); !errors.Is(err, ErrLocked) {
		t.Fatalf("second writer got %v", err)
	}
	must(t, first.Commit())
	must(t, first.Close())
	wantFile(t, path, "first")
	must(t, WriteFile(path, writing("second", nil)))
}

func TestFolderIsReplaced(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "bundle")
	for _, name := range []string{"a", "b"} {
		a, err := Begin(path)
		must(t, err)
		must(t, os.Mkdir(a.New, 0o777))
		must(t, os.WriteFile(filepath.Join(a.New, name), []byte(name), 0o666))
		must(t, a.Commit())
		must(t, a.Close())
		wantFile(t, filepath.Join(path, name), name)
		wantOneEntry(t, path)
	}
	wantOneEntry(t, dir)
}

func TestKilledWriterIsCleanedUpAfter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bundle")
	killed, err := Begin(path)
	must(t, err)
	// It died with the old folder aside, and the new one not yet in place.
	must(t, os.Mkdir(killed.aside(), 0o777))
	must(t, os.WriteFile(filepath.Join(killed.aside(), "file"), []byte("old"), 0o666))
	must(t, os.Mkdir(killed.New, 0o777))
	must(t, killed.lock.Close())

	next, err := Begin(path)
	must(t, err)
	defer next.Close()
	wantFile(t, filepath.Join(path, "file"), "old")
	wantOneEntry(t, next.Dir)
}
