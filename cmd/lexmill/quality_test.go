package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill"
	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
)

// testSimplifyQuality rewrites the sentences of BenchLS that the ranker did not learn
// from, with every check on, and scores what became of each row's word. The bundle is
// the quick start's.
func testSimplifyQuality(t *testing.T, dir string) {
	b, err := lexmill.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	seen, _ := fixture.Published(t, "simplification/lex.mturk.txt")
	set, _ := fixture.Published(t, "simplification/BenchLS.txt")
	rows := heldout.Unseen(set.Rows, heldout.Fingerprints(seen.Rows))

	// The bounds lie a few rows under the scores in the manual. Those on changes fail if
	// the checks grow too strict, and those on precision if they grow too lax.
	for _, c := range []struct {
		name       string
		confidence float64
		changes    int
		precision  float64
	}{
		{"any", -1, 32, 0.5},
		{"0.4", 0.4, 20, 0.5},
		{"the default", 0, 9, 0.5},
		{"0.7", 0.7, 2, 0.7},
	} {
		changed, right := 0, 0
		for _, row := range rows {
			_, changes, err := b.Simplify(t.Context(), row.Sentence, &lexmill.Options{Confidence: c.confidence})
			if err != nil {
				t.Fatal(err)
			}
			if i := slices.IndexFunc(changes, func(c lexmill.Change) bool { return c.End == row.End }); i >= 0 {
				if changed++; isGold(changes[i], row) {
					right++
				}
			}
		}
		precision := float64(right) / float64(changed)
		t.Logf("confidence %s: changed %d of %d words, of which %d are gold (%.3f)", c.name, changed, len(rows), right, precision)
		if changed < c.changes || precision < c.precision {
			t.Errorf("confidence %s: want at least %d changes, and %.2f of them gold", c.name, c.changes, c.precision)
		}
	}
}

// isGold reports whether a change gives one of a row's answers.
func isGold(c lexmill.Change, row gold.Row) bool {
	substitute := c.New
	if c.Start < row.Start { // it takes in an article
		_, substitute, _ = strings.Cut(substitute, " ")
	}
	return slices.ContainsFunc(row.Candidates, func(answer gold.Candidate) bool { return gold.Key(answer.Text) == gold.Key(substitute) })
}
