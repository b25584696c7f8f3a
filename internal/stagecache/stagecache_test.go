package stagecache

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReasons(t *testing.T) {
	c, key := Cache{t.TempDir()}, Key{"a.txt": "1", "the seed": "1"}
	want := func(key Key, want string) {
		t.Helper()
		if r, why := c.Get(t.Context(), "train x", key); why != want || why == "" && r.Summary != "done" {
			t.Errorf("got %+v because %q, want %q", r, why, want)
		}
	}
	want(key, "no earlier result")
	must(t, c.Forget("train x"))
	must(t, os.WriteFile(c.Path("train x", "model"), []byte("good"), 0o666))
	must(t, c.Put(t.Context(), "train x", key, Result{Files: []string{"model"}, Summary: "done"}))
	must(t, c.Prune([]string{"train x"}))
	want(key, "")
	want(Key{"a.txt": "1", "the seed": "2"}, "the seed changed")
	want(Key{"b.txt": "1", "the seed": "1"}, "a.txt and b.txt changed")
	must(t, os.WriteFile(c.Path("train x", "model"), []byte("evil"), 0o666))
	want(key, "its cached model is missing or damaged")
	must(t, c.Prune(nil))
	want(key, "no earlier result")
}

func TestDigestsAreRememberedUntilAFileIsTouched(t *testing.T) {
	c, path := Cache{t.TempDir()}, filepath.Join(t.TempDir(), "dump")
	write := func(text string) {
		must(t, os.WriteFile(path, []byte(text), 0o666))
		must(t, os.Chtimes(path, time.Time{}, time.Unix(1e9, 0)))
	}
	write("one")
	d := c.Digests()
	_, err := d.Of(t.Context(), path)
	must(t, err)
	d.used[path] = digest{d.used[path].Stamp, "remembered"}
	must(t, d.Save())
	if f, _ := c.Digests().Of(t.Context(), path); f.SHA256 != "remembered" {
		t.Errorf("an untouched file was read again: %+v", f)
	}
	if runtime.GOOS == "windows" {
		return // which has no time of last change
	}
	time.Sleep(settling)
	write("two")
	if f, _ := c.Digests().Of(t.Context(), path); len(f.SHA256) != 64 {
		t.Errorf("a file with the same size and time was not read again: %+v", f)
	}
}

func TestUnusedCachesAreDropped(t *testing.T) {
	root := t.TempDir()
	old, err := For(root, "/old")
	must(t, err)
	recent, err := For(root, "/recent")
	must(t, err)
	must(t, os.Chtimes(old.Dir, time.Time{}, time.Now().Add(-unused-time.Hour)))
	own := filepath.Join(root, "builds", "my-bundle")
	must(t, os.Mkdir(own, 0o777))
	must(t, os.Chtimes(own, time.Time{}, time.Now().Add(-2*unused)))
	_, err = For(root, "/new")
	must(t, err)
	_, err = os.Stat(own)
	must(t, err)
	_, oldErr := os.Stat(old.Dir)
	if _, recentErr := os.Stat(recent.Dir); oldErr == nil || recentErr != nil {
		t.Errorf("the old cache gives %v, and the recent one %v", oldErr, recentErr)
	}
}
