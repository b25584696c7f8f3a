// Package stagecache keeps the last result of each stage of a build, with all that
// it depended on, so that the next build can reuse it or say why not.
//
// A stage has a folder with its files and an entry that describes them. The entry
// is removed before the files change and written after, and a file is trusted
// only if it still has the entry's digest. So neither a kill nor damage can make
// a stale result look current, and the cache may be deleted at any time.
package stagecache

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/staging"
)

// A Key holds what a stage's result depends on. Each name completes the sentence
// "… changed", and each value is a digest or a setting.
type Key map[string]string

// A Result is what a stage made.
type Result struct {
	Files   []string                   `json:"files"` // with slashes, in the stage's folder
	Metrics map[string]json.RawMessage `json:"metrics,omitempty"`
	Summary string                     `json:"summary"`
}

type entry struct {
	Key     Key      `json:"key"`
	Result  Result   `json:"result"`
	Digests []string `json:"sha256"` // of each file
}

const entryFile = "entry.json"

// A Cache is a folder of results. One build at a time may use it.
type Cache struct{ Dir string }

// Path returns where a stage keeps a file.
func (c Cache) Path(stage, name string) string {
	return filepath.Join(c.Dir, "stages", strings.ReplaceAll(stage, " ", "-"), filepath.FromSlash(name))
}

// Get returns a stage's result if it was made under the same key. If not, it says
// why the stage must run.
func (c Cache) Get(ctx context.Context, stage string, key Key) (_ Result, why string) {
	var e entry
	data, err := os.ReadFile(c.Path(stage, entryFile))
	if err != nil || json.Unmarshal(data, &e) != nil || len(e.Digests) != len(e.Result.Files) {
		return Result{}, "no earlier result"
	}
	if changed := differences(e.Key, key); len(changed) > 0 {
		return Result{}, strings.Join(changed, " and ") + " changed"
	}
	for i, name := range e.Result.Files {
		if f, err := bundle.Digest(ctx, c.Path(stage, name)); err != nil || f.SHA256 != e.Digests[i] {
			return Result{}, "its cached " + name + " is missing or damaged"
		}
	}
	return e.Result, ""
}

func differences(a, b Key) []string {
	both := Key{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(name string) bool { return a[name] == b[name] })
}

// Forget drops a stage's result, but for the files named, before it runs again.
func (c Cache) Forget(stage string, keep ...string) error {
	if err := os.Remove(c.Path(stage, entryFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(c.Path(stage, ""), 0o777); err != nil {
		return err
	}
	return removeOthers(c.Path(stage, ""), keep)
}

// Put records a result, whose files must be in the stage's folder.
func (c Cache) Put(ctx context.Context, stage string, key Key, r Result) error {
	e := entry{Key: key, Result: r}
	for _, name := range r.Files {
		f, err := bundle.Digest(ctx, c.Path(stage, name))
		if err != nil {
			return err
		}
		e.Digests = append(e.Digests, f.SHA256)
	}
	return writeJSON(c.Path(stage, entryFile), e)
}

// Prune drops the results of all stages but those named.
func (c Cache) Prune(stages []string) error {
	var keep []string
	for _, stage := range stages {
		keep = append(keep, filepath.Base(c.Path(stage, "")))
	}
	return removeOthers(filepath.Join(c.Dir, "stages"), keep)
}

func removeOthers(dir string, keep []string) error {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if !slices.Contains(keep, e.Name()) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, e.Name())))
		}
	}
	return err
}

func writeJSON(path string, v any) error {
	return staging.WriteFile(path, func(w io.Writer) error {
		enc := json.NewEncoder(w)
		enc.SetEscapeHTML(false) // which would alter the metrics
		return enc.Encode(v)
	})
}
