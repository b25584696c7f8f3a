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

func simplifier(t testing.TB, b *bundle.Bundle) *simplify.Simplifier {
	s, err := b.Simplifier(bundle.SimplifierOptions{Confidence: simplify.DefaultConfidence, Workers: runtime.GOMAXPROCS(0)})
	check(t, err)
	return s
}

// BenchmarkStart loads a bundle and rewrites one sentence.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		_, err := simplifier(b, openBundle(b)).NewDocument().Decide([]byte("They purchased an enormous boat."))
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
					s = simplifier(b, openBundle(b))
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
