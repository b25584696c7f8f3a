package learn

import (
	"errors"
	"fmt"
	"slices"
)

// Ensemble is a model whose score is Bias plus one leaf's value from each tree.
// Every tree learner fits one, with its averaging or shrinkage folded into the values.
type Ensemble struct {
	Bias  float64  `json:"bias"`
	Trees [][]Node `json:"trees"` // each with its root first
}

// A Node is a leaf if Left is 0. Otherwise a row goes on to the node at Left+1 if
// its Feature is above Threshold, and to the node at Left if not.
type Node struct {
	Feature   int     `json:"feature,omitempty"`
	Threshold float64 `json:"threshold,omitempty"`
	Left      int     `json:"left,omitempty"`
	Value     float64 `json:"value"` // above the leaves, their average over the training rows
}

func (n *Node) next(x []float64) int { return n.Left + bit(x[n.Feature] > n.Threshold) }

func leafOf(tree []Node, x []float64) int {
	at := 0
	for tree[at].Left != 0 {
		at = tree[at].next(x)
	}
	return at
}

// onward is the node after n, which is at the given index, or that index again at a
// leaf. It relies on children coming after their parents.
func (n *Node) onward(at int, x []float64) int { return max(at, n.next(x)*bit(n.Left != 0)) }

// Score implements Model.
func (m *Ensemble) Score(x []float64) float64 {
	score, trees := m.Bias, m.Trees
	// Each step down a tree waits for the last, so four trees are walked abreast.
	for ; len(trees) >= 4; trees = trees[4:] {
		for i, j, k, l := 0, 0, 0, 0; ; {
			a, b, c, d := &trees[0][i], &trees[1][j], &trees[2][k], &trees[3][l]
			if a.Left|b.Left|c.Left|d.Left == 0 {
				score += a.Value + b.Value + c.Value + d.Value
				break
			}
			i, j, k, l = a.onward(i, x), b.onward(j, x), c.onward(k, x), d.onward(l, x)
		}
	}
	for _, tree := range trees {
		score += tree[leafOf(tree, x)].Value
	}
	return score
}

// Explain splits x's score into a base, about the average training score, and what
// each feature adds: every step down a tree credits its change of value to the
// feature that decided it (Saabas's method).
func (m *Ensemble) Explain(x []float64) (base float64, contributions []float64) {
	base, contributions = m.Bias, make([]float64, len(x))
	for _, tree := range m.Trees {
		base += tree[0].Value
		for n := &tree[0]; n.Left != 0; {
			child := &tree[n.next(x)]
			contributions[n.Feature] += child.Value - n.Value
			n = child
		}
	}
	return base, contributions
}

// Validate reports whether a loaded model is safe to use on rows of so many features.
func (m *Ensemble) Validate(features int) error {
	switch {
	case m == nil || len(m.Trees) == 0:
		return errors.New("the ensemble has no trees")
	case !finite(m.Bias):
		return errors.New("the ensemble's bias is not finite")
	}
	for t, tree := range m.Trees {
		if len(tree) == 0 {
			return fmt.Errorf("tree %d has no nodes", t)
		}
		for i, n := range tree {
			switch {
			case n.Left != 0 && (n.Left <= i || n.Left >= len(tree)-1):
				return fmt.Errorf("tree %d, node %d: its children at %d are not later nodes of the tree", t, i, n.Left)
			case n.Feature < 0 || n.Feature >= features:
				return fmt.Errorf("tree %d, node %d: feature %d is not one of the %d", t, i, n.Feature, features)
			case !finite(n.Threshold, n.Value):
				return fmt.Errorf("tree %d, node %d: a number is not finite", t, i)
			}
		}
	}
	return nil
}

// average sets the values above a tree's leaves, given the training weight in each
// leaf. It overwrites the other weights.
func average(tree []Node, weight []float64) {
	for i, n := range slices.Backward(tree) {
		if l, r := n.Left, n.Left+1; l != 0 {
			weight[i] = weight[l] + weight[r]
			tree[i].Value = (weight[l]*tree[l].Value + weight[r]*tree[r].Value) / weight[i]
		}
	}
}

func scaleValues(tree []Node, factor float64) {
	for i := range tree {
		tree[i].Value *= factor
	}
}
