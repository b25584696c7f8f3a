package diff

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/cwi"
)

// counts holds the TF and DF of each word.
type counts map[string][2]uint64

func write(t *testing.T, info store.Info, words counts) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "s.db")
	info.Name = cmp.Or(info.Name, "c")
	w, err := store.Replace(path, info.Name, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	l := w.NewLoader()
	for _, word := range slices.Sorted(maps.Keys(words)) {
		n := words[word]
		info.Words += n[0]
		err = errors.Join(err, l.AddWord(store.WordRecord{Word: word, Lemma: word, TF: n[0], DF: n[1]}))
	}
	if err := errors.Join(err, l.Flush(), w.Commit(t.Context(), info)); err != nil {
		t.Fatal(err)
	}
	return path
}

func compare(t *testing.T, a, b string, top int) *Report {
	t.Helper()
	r, err := Compare(t.Context(), a, b, top)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func names(words []Word) (list string) {
	for _, w := range words {
		list += w.Word + " "
	}
	return strings.TrimSpace(list)
}

func TestWhatRoseAndFell(t *testing.T) {
	// B is ten times the size of A.
	a := write(t, store.Info{}, counts{
		"the": {1e6, 1e5}, "steady": {500, 400}, "rare": {1, 1}, "doubled": {1000, 900}, "abandoned": {300, 250}, "lagging": {1000, 900},
	})
	b := write(t, store.Info{}, counts{
		"the": {1e7, 1e6}, "steady": {5000, 4000}, "rare": {60, 60}, "doubled": {20000, 18000}, "lagging": {2000, 1800},
		"zeitgeist": {3000, 2500}, "bursty": {9000, 2},
	})
	forth, back := compare(t, a, b, 3).Corpora[0], compare(t, b, a, 3).Corpora[0]
	if names(forth.Rose) != "zeitgeist doubled" || !strings.HasPrefix(names(forth.Fell), "abandoned lagging") {
		t.Fatalf("%s rose and %s fell", names(forth.Rose), names(forth.Fell))
	}
	if f := forth.Rose[1].Factor; f < 1.7 || f > 2 {
		t.Errorf("a doubling is at least %v times", f)
	}
	if names(back.Fell) != names(forth.Rose) || names(back.Rose) != names(forth.Fell) {
		t.Errorf("backwards, %s rose and %s fell", names(back.Rose), names(back.Fell))
	}
	if got := names(compare(t, a, b, 1).Corpora[0].Rose); got != "zeitgeist" {
		t.Errorf("the top one is %s", got)
	}
}

func TestSamplesOfOneLanguageHardlyDiffer(t *testing.T) {
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 2, 20_000)
	sample := func(n int) string {
		words := counts{}
		for range n {
			word := fmt.Sprint(zipf.Uint64())
			words[word] = [2]uint64{words[word][0] + 1, words[word][0] + 1}
		}
		return write(t, store.Info{}, words)
	}
	c := compare(t, sample(100_000), sample(300_000), 100).Corpora[0]
	if moved := slices.Concat(c.Rose, c.Fell); len(moved) > 3 || c.Identical {
		t.Errorf("chance moved %s", names(moved))
	}
}

func TestWarningsAndTerminals(t *testing.T) {
	a := write(t, store.Info{Name: "old", Tokeniser: 1, Extractor: 1}, counts{"a": {900, 900}})
	b := write(t, store.Info{Name: "new", Tokeniser: 2, Extractor: 3}, counts{"a": {900, 900}, "é\u009b2J\u202e\xff\\": {900, 900}})
	r := compare(t, a, b, 10)
	if len(r.Warnings) != 2 || !strings.Contains(r.Warnings[0], "extractor changed from 1 to 3") || !strings.Contains(r.Warnings[1], "tokeniser changed from 1 to 2") {
		t.Errorf("warnings are %q", r.Warnings)
	}
	var table strings.Builder
	if err := r.WriteTable(&table); err != nil || !strings.Contains(table.String(), `é\u009b2J\u202e\xff\ `) {
		t.Errorf("the table is %q, %v", &table, err)
	}
}

func TestClassesFollowEachSidesThreshold(t *testing.T) {
	c := newClassifier(&cwi.Rule{Thresholds: cwi.Thresholds{G: 10}}, &cwi.Rule{Thresholds: cwi.Thresholds{G: 20}}, 1)
	for word, df := range map[string][2]uint64{"edged": {10, 21}, "new": {0, 50}, "stood": {20, 20}, "easy": {11, 21}, "hard": {10, 20}} {
		c.add(store.Word{Word: word, DF: df[0]}, store.Word{Word: word, DF: df[1]})
	}
	got := c.result()
	if got.NowSimple.Count != 2 || names(got.NowSimple.Words) != "new" || got.NowComplex.Count != 1 || names(got.NowComplex.Words) != "stood" {
		t.Errorf("classes are %+v", got)
	}
}

func TestCompareLeavesNoFileOpen(t *testing.T) {
	const dir = "../../testdata/format1/bundle"
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection would close them
	openFiles := func() int {
		compare(t, dir, dir, 1)
		entries, err := os.ReadDir("/proc/self/fd")
		if err != nil {
			t.Skip("the system does not list open files")
		}
		return len(entries)
	}
	if before, after := openFiles(), openFiles(); after > before {
		t.Errorf("%d files were open, and then %d", before, after)
	}
}
