package simplify_test

import (
	"bytes"
	"flag"
	"runtime"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/internal/simplify"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
)

var bundleDir = flag.String("bundle", "", "the bundle to measure")

func openBundle(t testing.TB) *bundle.Bundle {
	if *bundleDir == "" {
		t.Skip("name a bundle with -bundle")
	}
	b, err := bundle.Open(*bundleDir)
	check(t, err)
	t.Cleanup(func() { b.Close() })
	return b
}

func simplifier(t testing.TB, b *bundle.Bundle, confidence float64) *simplify.Simplifier {
	s, err := b.Simplifier(bundle.SimplifierOptions{Confidence: confidence, Workers: runtime.GOMAXPROCS(0)})
	check(t, err)
	return s
}

// TestPrecisionAgainstCoverage rewrites the sentences of BenchLS that the ranker did
// not learn from, with every check on, and scores what became of each row's word.
func TestPrecisionAgainstCoverage(t *testing.T) {
	b := openBundle(t)
	seen, err := b.TrainedOn()
	check(t, err)
	set, _ := fixture.Published(t, "simplification/BenchLS.txt")
	rows := heldout.Without(set.Rows, seen)
	s := simplifier(t, b, 0)

	// What passes the other checks does not depend on the confidence asked for.
	passed := make([][]simplify.Alternative, len(rows))
	for i, row := range rows {
		decisions, err := s.NewDocument().Decide([]byte(row.Sentence))
		check(t, err)
		for _, d := range decisions {
			if d.Start == row.Start {
				passed[i] = slices.DeleteFunc(d.Alternatives, func(a simplify.Alternative) bool { return a.Rejected != "" })
			}
		}
	}
	for _, least := range []float64{0, 0.4, 0.5, simplify.DefaultConfidence, 0.6, 0.7, 0.8} {
		changed, right := 0, 0
		for i, row := range rows {
			if len(passed[i]) > 0 && passed[i][0].Confidence >= least {
				changed++
				if slices.ContainsFunc(row.Candidates, func(c gold.Candidate) bool { return gold.Key(c.Text) == passed[i][0].Text }) {
					right++
				}
			}
		}
		t.Logf("confidence %.2f: changed %d of %d (%.3f), of which %d are gold (%.3f)",
			least, changed, len(rows), float64(changed)/float64(len(rows)), right, float64(right)/float64(changed))
		if least == simplify.DefaultConfidence && 3*right <= changed {
			t.Error("want over a third of the default's changes to be gold")
		}
	}
}

// BenchmarkStart loads a bundle and rewrites one sentence.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		_, err := simplifier(b, openBundle(b), simplify.DefaultConfidence).NewDocument().Decide([]byte("They purchased an enormous boat."))
		check(b, err)
	}
}

// BenchmarkStream rewrites the distinct sentences of CWI-2016's test set, which are
// from Wikipedia: first with empty caches, and then as a long text would find them.
func BenchmarkStream(b *testing.B) {
	set, _ := fixture.Published(b, "cwi-2016/cwi_testing_annotated.txt.gz")
	var lines [][]byte
	for _, row := range slices.CompactFunc(set.Rows, func(x, y gold.Row) bool { return x.Sentence == y.Sentence }) {
		lines = append(lines, []byte(row.Sentence+"\n"))
	}
	var s *simplify.Simplifier
	for _, caches := range []string{"cold", "warm"} {
		b.Run(caches, func(b *testing.B) {
			for b.Loop() {
				if s == nil || caches == "cold" {
					b.StopTimer()
					s = simplifier(b, openBundle(b), simplify.DefaultConfidence)
					b.StartTimer()
				}
				doc := s.NewDocument()
				for batch := range slices.Chunk(lines, 400) {
					_, err := doc.Decide(bytes.Join(batch, nil))
					check(b, err)
				}
			}
			b.ReportMetric(float64(b.N*len(lines))/b.Elapsed().Seconds(), "sentences/s")
		})
	}
}
