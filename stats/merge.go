package stats

import (
	"context"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/sync/errgroup"

	"github.com/lexmill/lexmill/store"
)

// merge adds the runs up into the store, and completes info with the totals. The
// profile may be nil.
func merge(ctx context.Context, b budget, spills *spills, w *store.Writer, info *store.Info, profile *profile, merging func(done, total int)) error {
	var taken, done atomic.Int64
	ranges := len(spills.segments)
	report := func(done int64) {
		if merging != nil {
			merging(int(done), ranges)
		}
	}
	report(0)

	g, ctx := errgroup.WithContext(ctx)
	totals := make([]store.Info, b.Workers)
	for i := range totals {
		g.Go(func() error {
			decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
			if err != nil {
				return err
			}
			defer decoder.Close()
			m := merger{
				blocks: blockReader{decoder: decoder}, partial: segmentWriter{spills: spills, ctx: ctx}, fanIn: b.FanIn, profile: profile,
				totals: store.Info{Lemmas: info.Lemmas, MinCount: info.MinCount, Orders: make([]store.Order, len(info.Orders))},
			}
			for r := int(taken.Add(1)) - 1; r < ranges; r = int(taken.Add(1)) - 1 {
				if err := m.load(ctx, spills.segments[r], w.NewLoader()); err != nil {
					return err
				}
				report(done.Add(1))
			}
			totals[i] = m.totals
			return nil
		})
	}
	if err := g.Wait(); err != nil {
		return err
	}
	for _, t := range totals {
		addTotals(info, t)
	}
	return nil
}

func addTotals(info *store.Info, more store.Info) {
	info.Tokens += more.Tokens
	info.Words += more.Words
	info.Types += more.Types
	for i, o := range more.Orders {
		sum := &info.Orders[i]
		sum.Distinct += o.Distinct
		sum.Kept += o.Kept
		for k, n := range o.CountsOfCounts {
			sum.CountsOfCounts[k] += n
		}
	}
}

// A merger is one worker of the merge.
type merger struct {
	blocks  blockReader
	partial segmentWriter // for sums of some segments, when there are too many
	fanIn   int
	profile *profile
	totals  store.Info // of the ranges that it has loaded
}

// load merges one range of words.
func (m *merger) load(ctx context.Context, segments [runKinds][]segment, loader *store.Loader) error {
	words := wordLoader{loader: loader, totals: &m.totals, profile: m.profile}
	if err := m.sum(ctx, segments[wordRun], wordRun, words.add); err != nil {
		return err
	}
	if err := words.flush(); err != nil {
		return err
	}
	tree := gramTree{loader: loader, minCount: m.totals.MinCount, orders: m.totals.Orders}
	err := m.sum(ctx, segments[gramRun], gramRun, func(key []byte, n []uint64) error { return tree.add(key, n[0]) })
	if err != nil {
		return err
	}
	if err := tree.climb(0); err != nil {
		return err
	}
	return loader.Flush()
}

// sum adds up any number of segments, with at most fanIn of them open at once.
func (m *merger) sum(ctx context.Context, segments []segment, kind runKind, emit func([]byte, []uint64) error) error {
	for len(segments) > m.fanIn {
		n := min(m.fanIn, len(segments)-m.fanIn+1) // no more than it takes
		err := sum(ctx, &m.blocks, segments[:n], kind.width(), func(key []byte, counts []uint64) error {
			m.partial.add(key, counts...)
			return m.partial.err
		})
		if err != nil {
			return err
		}
		merged, err := m.partial.finish()
		if err != nil {
			return err
		}
		segments = append(segments[n:], merged)
	}
	return sum(ctx, &m.blocks, segments, kind.width(), emit)
}
