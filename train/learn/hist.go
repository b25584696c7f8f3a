package learn

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
)

// HistBoosting is gradient boosting of log loss for many rows, with binned features
// and the second-order gain of Chen and Guestrin's XGBoost. Its models score in log-odds.
type HistBoosting struct {
	Trees       int     // default 100
	Depth       int     // default 3
	Rate        float64 // shrinks each tree; default 0.1
	MinLeaf     int     // the fewest rows in a leaf; default 20
	L2          float64 // penalises the values of leaves; default 0
	RowShare    float64 // the share of rows drawn for each tree; default 1
	ColumnShare float64 // the share of features drawn for each tree; default 1
	Monotone    []int   // nil, or for each feature: 1 if the score must never fall as it rises, -1 if never rise, else 0
	Seed        uint64
}

// Fit trains a model.
func (s HistBoosting) Fit(ctx context.Context, d Data) (*Ensemble, error) {
	d, err := d.checked()
	if err != nil {
		return nil, err
	}
	if s, err = s.resolved(d.width()); err != nil {
		return nil, err
	}
	g, m := newHistGrower(s, d), &Ensemble{Bias: d.priorLogOdds()}
	scores := slices.Repeat([]float64{m.Bias}, len(d.X))
	rng, rows, features := newRand(s.Seed), indices(len(d.X)), indices(d.width())
	// choose moves a random share of items to the front, and returns their number.
	choose := func(items []int32, share float64) int {
		n := int(math.Ceil(share * float64(len(items))))
		for i := 0; i < n && n < len(items); i++ {
			draw(rng, items, i)
		}
		return n
	}
	for range s.Trees {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		g.features = features[:choose(features, s.ColumnShare)]
		drawn := make([]bool, len(rows))
		for _, i := range rows[:choose(rows, s.RowShare)] {
			drawn[i] = true
		}
		g.rows = g.rows[:0]
		for i, score := range scores {
			if drawn[i] {
				p := Sigmoid(score)
				g.sums[i] = sums{d.W[i] * (d.Y[i] - p), d.W[i] * p * (1 - p), 1}
				g.rows = append(g.rows, int32(i))
			}
		}
		tree := g.grow()
		for i, x := range d.X {
			scores[i] += tree[leafOf(tree, x)].Value
		}
		m.Trees = append(m.Trees, tree)
	}
	return unlessOverflowed(m, d)
}

// resolved checks the settings and fills in their defaults.
func (s HistBoosting) resolved(features int) (HistBoosting, error) {
	if s.Monotone == nil {
		s.Monotone = make([]int, features)
	}
	if len(s.Monotone) != features || slices.Min(s.Monotone) < -1 || slices.Max(s.Monotone) > 1 {
		return s, fmt.Errorf("the monotone constraints are %v; want -1, 0 or 1 for each of %d features", s.Monotone, features)
	}
	if s.RowShare > 1 || s.ColumnShare > 1 {
		return s, fmt.Errorf("the shares of rows and columns are %v and %v; want at most 1", s.RowShare, s.ColumnShare)
	}
	s.Trees, s.Depth, s.Rate = cmp.Or(s.Trees, 100), cmp.Or(s.Depth, 3), cmp.Or(s.Rate, 0.1)
	s.MinLeaf, s.RowShare, s.ColumnShare = cmp.Or(s.MinLeaf, 20), cmp.Or(s.RowShare, 1), cmp.Or(s.ColumnShare, 1)
	return s, checkSettings(s, float64(s.Trees), float64(s.Depth), s.Rate, float64(s.MinLeaf), s.L2, s.RowShare, s.ColumnShare)
}
