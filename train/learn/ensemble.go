package learn

// An ensemble is a model whose score is its bias plus one leaf's value from each tree.
// Every tree learner fits one, with its averaging or shrinkage folded into the values.
type ensemble struct {
	bias  float64
	trees [][]node // each with its root first
}

// A node is a leaf if left is 0. Otherwise a row goes on to the node at left+1 if
// its feature is above the threshold, and to the node at left if not.
type node struct {
	feature   int
	threshold float64
	left      int
	value     float64
}

func (n *node) next(x []float64) int { return n.left + bit(x[n.feature] > n.threshold) }

func leafOf(tree []node, x []float64) int {
	at := 0
	for tree[at].left != 0 {
		at = tree[at].next(x)
	}
	return at
}

// onward is the node after n, which is at the given index, or that index again at a
// leaf. It relies on children coming after their parents.
func (n *node) onward(at int, x []float64) int { return max(at, n.next(x)*bit(n.left != 0)) }

func (m *ensemble) Score(x []float64) float64 {
	score, trees := m.bias, m.trees
	// Each step down a tree waits for the last, so four trees are walked abreast.
	for ; len(trees) >= 4; trees = trees[4:] {
		for i, j, k, l := 0, 0, 0, 0; ; {
			a, b, c, d := &trees[0][i], &trees[1][j], &trees[2][k], &trees[3][l]
			if a.left|b.left|c.left|d.left == 0 {
				score += a.value + b.value + c.value + d.value
				break
			}
			i, j, k, l = a.onward(i, x), b.onward(j, x), c.onward(k, x), d.onward(l, x)
		}
	}
	for _, tree := range trees {
		score += tree[leafOf(tree, x)].value
	}
	return score
}

// bit compiles to a flag, which spares hot loops a branch that cannot be predicted.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
