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
	Depth int    // the limit, or 0 for none
	Seed  uint64 // chooses among equally good features
}

// Fit trains a model.
func (s Tree) Fit(ctx context.Context, d Data) (Model, error) {
	d, err := d.checked()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &ensemble{bias: -0.5, trees: [][]node{newGrower(d, s.Depth, s.Seed).grow(d.Y, d.W)}}, nil
}

// Forest is a random forest of 100 trees without a limit on depth. Each tree sees a
// bootstrap sample of the rows, drawn by weight, and each node the square root of the
// number of features. Its models score as the average Tree.
type Forest struct{ Seed uint64 }

// Fit trains a model.
func (s Forest) Fit(ctx context.Context, d Data) (Model, error) {
	return growForest(ctx, d, s.Seed, false)
}

// ExtraTrees is like Forest, but each tree sees every row, and a node tries a single
// random threshold for each of its features.
type ExtraTrees struct{ Seed uint64 }

// Fit trains a model.
func (s ExtraTrees) Fit(ctx context.Context, d Data) (Model, error) {
	return growForest(ctx, d, s.Seed, true)
}

func growForest(ctx context.Context, d Data, seed uint64, extra bool) (Model, error) {
	const trees = 100
	d, err := d.checked()
	if err != nil {
		return nil, err
	}
	g := newGrower(d, 0, seed)
	g.tries, g.random = int(math.Sqrt(float64(d.width()))), extra
	bootstrap := newBootstrap(d.W)
	// Rounding in the sum must not turn an even vote into one for class 1.
	m := &ensemble{bias: -0.5 - 1e-12}
	for range trees {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		weights := d.W
		if !extra {
			weights = bootstrap(g.rng)
		}
		tree := g.grow(d.Y, weights)
		for i := range tree {
			tree[i].value *= 1.0 / trees
		}
		m.trees = append(m.trees, tree)
	}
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
