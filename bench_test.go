package lexmill_test

import (
	"sync/atomic"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/gold"
)

// BenchmarkCalls asks about the rows of BenchLS, one a call, with warm caches. Run it
// with -bundle, and with -cpu 1,2 for that many goroutines.
func BenchmarkCalls(b *testing.B) {
	set, _ := fixture.Published(b, "simplification/BenchLS.txt")
	bundle, ctx := open(b, *bundleDir), b.Context()
	for _, c := range []struct {
		method string
		call   func(gold.Row) error
	}{
		{"Lookup", func(r gold.Row) error { return errorOf(bundle.Lookup("simple", r.Word())) }},
		{"Identify", func(r gold.Row) error { return errorOf(bundle.Identify(ctx, r.Sentence, nil)) }},
		{"Rank", func(r gold.Row) error { return errorOf(bundle.Rank(r.Sentence, r.Start, r.End, r.Substitutes(), nil)) }},
		{"Substitutes", func(r gold.Row) error { return errorOf(bundle.Substitutes(r.Sentence, r.Start, r.End, nil)) }},
		{"Simplify", func(r gold.Row) error { _, _, err := bundle.Simplify(ctx, r.Sentence, nil); return err }},
	} {
		for _, row := range set.Rows {
			check(b, c.call(row))
		}
		b.Run(c.method, func(b *testing.B) {
			var next atomic.Int64
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if err := c.call(set.Rows[int(next.Add(1))%len(set.Rows)]); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "calls/s")
		})
	}
}

// BenchmarkStart opens a bundle and rewrites one sentence.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		bundle := open(b, *bundleDir)
		_, _, err := bundle.Simplify(b.Context(), "They purchased an enormous boat.", nil)
		check(b, err)
		check(b, bundle.Close())
	}
}

func errorOf[T any](_ T, err error) error { return err }
