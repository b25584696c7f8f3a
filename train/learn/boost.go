package learn

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
)

// AdaBoost is discrete AdaBoost (SAMME) over trees of one split. Its models score by
// the trees' weighted vote. It alone needs every target to be 0 or 1.
type AdaBoost struct {
	Trees int    // at most; default 50
	Seed  uint64 // chooses among equally good features
}

// Fit trains a model.
func (s AdaBoost) Fit(ctx context.Context, d Data) (*Ensemble, error) {
	d, err := d.checked()
	if err := cmp.Or(err, checkSettings(s, float64(s.Trees))); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(d.Y, func(y float64) bool { return y != 0 && y != 1 }); i >= 0 {
		return nil, fmt.Errorf("AdaBoost needs targets of 0 or 1, not %v", d.Y[i])
	}
	g, m, weights := newGrower(d, 1, s.Seed), &Ensemble{}, slices.Clone(d.W)
	for range cmp.Or(s.Trees, 50) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tree := g.grow(d.Y, weights)
		isWrong := func(i int) int { return bit((tree[g.leaf[i]].Value > 0.5) != (d.Y[i] == 1)) }
		var total [2]float64 // the weight of right rows, and of wrong ones
		for i, w := range weights {
			total[isWrong(i)] += w
		}
		last := total[1] == 0 || total[1] >= total[0] // perfect, or no better than chance
		say := 1.0
		if !last {
			say = math.Log(total[0] / total[1])
			for i := range weights {
				// Each side gets half the weight, and no row underflows out of the trees.
				weights[i] = max(weights[i]/(2*total[isWrong(i)]), 1e-100)
			}
		} else if total[1] > 0 && len(m.Trees) > 0 {
			break
		}
		for i, n := range tree {
			tree[i].Value = say * float64(2*bit(n.Value > 0.5)-1)
		}
		average(tree, g.leafSums(tree, d.W))
		m.Trees = append(m.Trees, tree)
		if last {
			break
		}
	}
	return m, nil
}

// GradientBoosting is Friedman's boosting of log loss: each tree is fitted to the
// residuals with exact splits, and each leaf takes one Newton step. Its models score
// in log-odds. HistBoosting is faster on many rows, and has more settings.
type GradientBoosting struct {
	Trees int     // default 100
	Depth int     // default 3
	Rate  float64 // shrinks each tree; default 0.1
	Seed  uint64  // chooses among equally good features
}

// Fit trains a model.
func (s GradientBoosting) Fit(ctx context.Context, d Data) (*Ensemble, error) {
	d, err := d.checked()
	if err := cmp.Or(err, checkSettings(s, float64(s.Trees), float64(s.Depth), s.Rate)); err != nil {
		return nil, err
	}
	g, m := newGrower(d, cmp.Or(s.Depth, 3), s.Seed), &Ensemble{Bias: d.priorLogOdds()}
	scores := slices.Repeat([]float64{m.Bias}, len(d.X))
	residuals, curvatures := make([]float64, len(d.X)), make([]float64, len(d.X))
	for range cmp.Or(s.Trees, 100) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i, score := range scores {
			p := Sigmoid(score)
			residuals[i], curvatures[i] = d.Y[i]-p, d.W[i]*p*(1-p)
		}
		tree := g.grow(residuals, d.W)
		weight := g.leafSums(tree, d.W)
		for i, curvature := range g.leafSums(tree, curvatures) {
			if curvature > 1e-150 {
				tree[i].Value *= cmp.Or(s.Rate, 0.1) * weight[i] / curvature
			} else {
				tree[i].Value = 0
			}
		}
		average(tree, weight)
		for i, leaf := range g.leaf {
			scores[i] += tree[leaf].Value
		}
		m.Trees = append(m.Trees, tree)
	}
	return unlessOverflowed(m, d)
}

// leafSums adds up a value of each row by its leaf in the last tree grown.
func (g *grower) leafSums(tree []Node, values []float64) []float64 {
	sums := make([]float64, len(tree))
	for i, leaf := range g.leaf {
		sums[leaf] += values[i]
	}
	return sums
}
