package learn

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// AdaBoost is discrete AdaBoost (SAMME) over at most 50 trees of one split. Its models
// score by the trees' weighted vote. It alone needs every target to be 0 or 1.
type AdaBoost struct {
	Seed uint64 // chooses among equally good features
}

// Fit trains a model.
func (s AdaBoost) Fit(ctx context.Context, d Data) (Model, error) {
	const maxTrees = 50
	d, err := d.checked()
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(d.Y, func(y float64) bool { return y != 0 && y != 1 }); i >= 0 {
		return nil, fmt.Errorf("AdaBoost needs targets of 0 or 1, not %v", d.Y[i])
	}
	g, m, weights := newGrower(d, 1, s.Seed), &ensemble{}, slices.Clone(d.W)
	for range maxTrees {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tree := g.grow(d.Y, weights)
		isWrong := func(i int) int { return bit((tree[g.leaf[i]].value > 0.5) != (d.Y[i] == 1)) }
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
		} else if total[1] > 0 && len(m.trees) > 0 {
			break
		}
		for i, n := range tree {
			tree[i].value = say * float64(2*bit(n.value > 0.5)-1)
		}
		m.trees = append(m.trees, tree)
		if last {
			break
		}
	}
	return m, nil
}

// GradientBoosting is Friedman's boosting of log loss: each of 100 trees of depth 3 is
// fitted to the residuals, and each leaf takes a tenth of a Newton step. Its models score
// in log-odds.
type GradientBoosting struct {
	Seed uint64 // chooses among equally good features
}

// Fit trains a model.
func (s GradientBoosting) Fit(ctx context.Context, d Data) (Model, error) {
	const trees, depth, rate = 100, 3, 0.1
	d, err := d.checked()
	if err != nil {
		return nil, err
	}
	g, m := newGrower(d, depth, s.Seed), &ensemble{bias: d.priorLogOdds()}
	scores := slices.Repeat([]float64{m.bias}, len(d.X))
	residuals, curvatures := make([]float64, len(d.X)), make([]float64, len(d.X))
	for range trees {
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
				tree[i].value *= rate * weight[i] / curvature
			} else {
				tree[i].value = 0
			}
		}
		for i, leaf := range g.leaf {
			scores[i] += tree[leaf].value
		}
		m.trees = append(m.trees, tree)
	}
	if !finite(scores...) {
		return nil, errOverflow
	}
	return m, nil
}

// priorLogOdds is the best constant score. It is finite even with a single class.
func (d Data) priorLogOdds() float64 {
	const margin = 1e-9
	p := min(max(compute.Dot(d.W, d.Y)/sum(d.W), margin), 1-margin)
	return math.Log(p / (1 - p))
}

// leafSums adds up a value of each row by its leaf in the last tree grown.
func (g *grower) leafSums(tree []node, values []float64) []float64 {
	sums := make([]float64, len(tree))
	for i, leaf := range g.leaf {
		sums[leaf] += values[i]
	}
	return sums
}
