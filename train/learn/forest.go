package learn

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Tree is a decision tree that splits by Gini impurity. Its models score a row by
// its leaf's share of class 1, less a half.
type Tree struct {
	Depth int    // default: no limit
	Seed  uint64 // chooses among equally good features
}

// Fit trains a model.
func (s Tree) Fit(ctx context.Context, d Data) (*Ensemble, error) {
	d, err := d.checked()
	if err := cmp.Or(err, checkSettings(s, float64(s.Depth)), ctx.Err()); err != nil {
		return nil, err
	}
	return &Ensemble{Bias: -0.5, Trees: [][]Node{newGrower(d, s.Depth, s.Seed).grow(d.Y, d.W)}}, nil
}

// Forest is a random forest: each tree sees a bootstrap sample of the rows, drawn by
// weight, and each node the square root of the number of features. Its models score
// as the average Tree.
type Forest struct {
	Trees int // default 100
	Depth int // default: no limit
	Seed  uint64
}

// Fit trains a model.
func (s Forest) Fit(ctx context.Context, d Data) (*Ensemble, error) { return s.fit(ctx, d, false) }

// ExtraTrees is like Forest, but each tree sees every row, and a node tries a single
// random threshold for each of its features.
type ExtraTrees Forest

// Fit trains a model.
func (s ExtraTrees) Fit(ctx context.Context, d Data) (*Ensemble, error) {
	return Forest(s).fit(ctx, d, true)
}

func (s Forest) fit(ctx context.Context, d Data, extra bool) (*Ensemble, error) {
	d, err := d.checked()
	if err := cmp.Or(err, checkSettings(s, float64(s.Trees), float64(s.Depth))); err != nil {
		return nil, err
	}
	g := newGrower(d, s.Depth, s.Seed)
	g.tries, g.random = int(math.Sqrt(float64(d.width()))), extra
	bootstrap := newBootstrap(d.W)
	m := &Ensemble{Bias: -0.5, Trees: make([][]Node, cmp.Or(s.Trees, 100))}
	for t := range m.Trees {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		weights := d.W
		if !extra {
			weights = bootstrap(g.rng)
		}
		m.Trees[t] = g.grow(d.Y, weights)
		scaleValues(m.Trees[t], 1/float64(len(m.Trees)))
	}
	// Rounding in the sum must not turn an even vote into one for class 1.
	m.Bias -= 1e-12
	return m, nil
}

// newBootstrap returns a function that draws as many rows as there are, each in
// proportion to its weight, and counts how often each came up.
func newBootstrap(weights []float64) func(*rand.Rand) []float64 {
	n, total := len(weights), 0.0
	upTo := make([]float64, n)
	for i, w := range weights {
		total += w
		upTo[i] = total
	}
	even := slices.Min(weights) == slices.Max(weights)
	return func(rng *rand.Rand) []float64 {
		counts := make([]float64, n)
		for range n {
			if even {
				counts[rng.IntN(n)]++
			} else {
				i, _ := slices.BinarySearch(upTo[:n-1], rng.Float64()*total)
				counts[i]++
			}
		}
		return counts
	}
}
