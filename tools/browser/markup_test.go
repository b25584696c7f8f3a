package browser

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/figure"
	"github.com/lexmill/lexmill/store"
)

// markup is text that would make elements if it were taken for HTML or SVG. It is
// also long, and has no place to break.
func markup(kind string) string {
	return "<u>" + kind + `</u>"'></text></svg></bdi><img/src=x><!--&amp;` + "\u202e\xff" + strings.Repeat("w", 60)
}

// markedUp returns the page of a copy of a bundle that has markup in all its text.
// The tokeniser would take such words apart, so they are put straight in the store.
// A store refuses a corpus whose name has markup, so that is merely long.
func markedUp(t *testing.T, dir string) string {
	corpus := strings.Repeat("w", 100)
	original, err := bundle.Open(dir)
	must(t, err)
	defer original.Close()
	copyWith := func(uses uint64) string {
		copied := filepath.Join(t.TempDir(), "bundle")
		d, err := bundle.Begin(copied)
		must(t, err)
		defer d.Close()
		d.Manifest = original.Manifest
		must(t, errors.Join(os.CopyFS(d.Path("."), os.DirFS(dir)), os.Remove(d.Path(bundle.ManifestFile))))
		w, err := store.Replace(d.Path(bundle.StoreFile), corpus, 0)
		must(t, err)
		l := w.NewLoader()
		info := store.Info{
			Name: corpus, Language: markup("language"), Dumps: []string{markup("dump")}, Skipped: map[string]uint64{markup("reason"): 1},
			Pages: 7_000_001, Documents: 7_000_000, Sentences: 200_000_000, Words: 4_000_000_000, Types: 1,
		}
		must(t, errors.Join(
			l.AddWord(store.WordRecord{Word: markup("word"), Lemma: markup("word"), TF: uses, DF: uses}),
			l.Flush(), w.Commit(t.Context(), info), w.Close(), d.Commit(t.Context())))
		return copied
	}
	before, now := copyWith(1), copyWith(300_000_000)

	svg := figure.Chart{
		Title: markup("title"), XLabel: markup("axis"), X: []float64{0},
		Series: []figure.Series{{Name: markup("series"), Y: []float64{1}}}, Marks: []figure.Mark{{Label: `"><u>mark</u>`}},
	}.SVG()
	svg = bytes.Replace(svg, []byte("<style>"), []byte("<u>from the file</u><style>"), 1)
	must(t, os.WriteFile(filepath.Join(now, "cwi/figures/3-rule-by-threshold.svg"), svg, 0o666))

	var inputs []bundle.File
	for _, use := range []string{"corpora." + corpus + ".files", markup("use")} {
		inputs = append(inputs, bundle.File{Path: strings.ReplaceAll(markup("file"), "/", "") + "\x1b", Use: use, Credit: markup("credit")})
	}
	return reportOn(t, now, before, inputs)
}
