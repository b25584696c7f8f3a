package learn

// One grower serves every learner that splits exactly. With two classes, the split
// of least Gini impurity is also the split of least squared error, so a regression
// tree on targets of 0 and 1 is a classification tree.
//
// The obvious search sorts a node's rows by each feature, at every node. Keeping
// every feature presorted avoids that, but then a forest pays to partition all the
// features while it looks at only a few. Instead each value is replaced, once, by
// its rank among the feature's distinct values. A node adds its rows into a cell
// per rank and marks the cell in a bit set; reading the set bits in order visits the
// node's values sorted, with equal ones already merged.

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A mass is the weight of some rows, and the weighted sum of their targets.
type mass struct{ weight, sum float64 }

// A sample is a row as one tree sees it.
type sample struct {
	mass
	row int32
}

// A split sends the ranks up to rank to the left.
type split struct {
	feature   int
	rank      int32
	threshold float64
	gain      float64 // negative until a split is found
}

// consider reports whether parting left from the rest of all beats the split, and
// if so takes its gain: the fall in squared error, times all's weight.
func (s *split) consider(left, all mass) bool {
	d := left.sum*all.weight - all.sum*left.weight
	balance := left.weight * (all.weight - left.weight)
	if d*d > s.gain*balance && balance > 0 {
		s.gain = d * d / balance
		return true
	}
	return false
}

type grower struct {
	depth   int  // the limit, or 0
	tries   int  // features drawn at each node
	random  bool // draws one threshold for a feature instead of searching
	rng     *rand.Rand
	columns []column

	leaf []int // where each row of the last tree ended

	targets  []float64
	tree     []node
	features []int32
	samples  []sample
	cells    []mass   // by rank; all zero between searches
	marks    []uint64 // the cells in use; likewise
	words    []int32  // every index of marks
	few      []int32
}

func newGrower(d Data, depth int, seed uint64) *grower {
	n := len(d.X)
	return &grower{
		depth: depth, tries: d.width(), rng: newRand(seed), columns: newColumns(d),
		leaf: make([]int, n), features: indices(d.width()),
		cells: make([]mass, n), marks: make([]uint64, n/64+1), words: indices(n/64 + 1),
	}
}

// grow fits a tree whose leaves are weighted means of the targets. It leaves out
// the rows without weight.
func (g *grower) grow(targets, weights []float64) []node {
	g.targets, g.samples, g.tree = targets, g.samples[:0], append(g.tree[:0], node{})
	for i, w := range weights {
		if w > 0 {
			g.samples = append(g.samples, sample{mass{w, w * targets[i]}, int32(i)})
		}
	}
	g.branch(0, g.samples, cmp.Or(g.depth, math.MaxInt))
	return slices.Clone(g.tree)
}

func (g *grower) branch(at int, samples []sample, depth int) {
	var all mass
	first, differing := g.targets[samples[0].row], 0
	for _, s := range samples {
		all.weight += s.weight
		all.sum += s.sum
		differing += bit(g.targets[s.row] != first)
	}
	best := split{gain: -1}
	// The search goes on past its tries while every feature has been constant.
	for i := 0; depth > 0 && differing > 0 && i < len(g.features) && (i < g.tries || best.gain < 0); i++ {
		if f := int(draw(g.rng, g.features, i)); g.random {
			g.guess(f, samples, all, &best)
		} else {
			g.search(f, samples, all, &best)
		}
	}
	if best.gain < 0 {
		g.tree[at].value = all.sum / all.weight
		for _, s := range samples {
			g.leaf[s.row] = at
		}
		return
	}
	rank, n := g.columns[best.feature].rank, 0
	for i, s := range samples {
		samples[i], samples[n] = samples[n], s
		n += bit(rank[s.row] <= best.rank)
	}
	left := len(g.tree)
	g.tree[at] = node{feature: best.feature, threshold: best.threshold, left: left}
	g.tree = append(g.tree, node{}, node{})
	g.branch(left, samples[:n], depth-1)
	g.branch(left+1, samples[n:], depth-1)
}

// search improves best with every threshold of a feature.
func (g *grower) search(feature int, samples []sample, all mass, best *split) {
	c, cells, marks := &g.columns[feature], g.cells, g.marks
	for _, s := range samples {
		r := c.rank[s.row]
		cells[r].weight += s.weight
		cells[r].sum += s.sum
		marks[r>>6] |= 1 << (r & 63)
	}
	var left mass
	var last int32
	for _, w := range g.wordsOf(c, samples) {
		for word := marks[w]; word != 0; word &= word - 1 {
			r := w<<6 + int32(bits.TrailingZeros64(word))
			if best.consider(left, all) {
				best.feature, best.rank, best.threshold = feature, last, between(c.values[last], c.values[r])
			}
			left.weight += cells[r].weight
			left.sum += cells[r].sum
			cells[r], last = mass{}, r
		}
		marks[w] = 0
	}
}

// wordsOf lists, in order, the words of the bit set that samples may have marked.
// Reading them all at every small node would make a deep tree quadratic in its rows.
func (g *grower) wordsOf(c *column, samples []sample) []int32 {
	if n := len(c.values)/64 + 1; n < 16*len(samples) {
		return g.words[:n]
	}
	g.few = g.few[:0]
	for _, s := range samples {
		g.few = append(g.few, c.rank[s.row]>>6)
	}
	slices.Sort(g.few)
	return g.few
}

// guess improves best with one threshold, drawn evenly from a feature's range.
func (g *grower) guess(feature int, samples []sample, all mass, best *split) {
	c := &g.columns[feature]
	low, high := int32(math.MaxInt32), int32(0)
	for _, s := range samples {
		low, high = min(low, c.rank[s.row]), max(high, c.rank[s.row])
	}
	if low == high {
		return
	}
	u := g.rng.Float64()
	threshold := (1-u)*c.values[low] + u*c.values[high]
	if threshold < c.values[low] || threshold >= c.values[high] {
		threshold = c.values[low]
	}
	var left mass
	rank := low
	for _, s := range samples {
		r := c.rank[s.row]
		in := bit(c.values[r] <= threshold)
		left.weight += float64(in) * s.weight
		left.sum += float64(in) * s.sum
		rank = max(rank, r*int32(in))
	}
	if best.consider(left, all) {
		best.feature, best.rank, best.threshold = feature, rank, threshold
	}
}
