package learn

// Each feature is cut, once, into at most 255 bins of about equally many rows. A node
// then needs only the sums of its rows' derivatives by bin, and tries the cuts between
// bins. Only the smaller of two children reads its rows: the larger one's sums are
// what is left of the parent's.

import "math"

const minCurvature = 1e-3 // in a leaf, so that its Newton step is not a division by nothing

// sums holds the weighted residual and curvature of the loss over some rows.
type sums struct {
	residual, curvature float64
	rows                int
}

func (s sums) plus(t sums) sums {
	return sums{s.residual + t.residual, s.curvature + t.curvature, s.rows + t.rows}
}

func (s sums) minus(t sums) sums {
	return sums{s.residual - t.residual, s.curvature - t.curvature, s.rows - t.rows}
}

// A histogram has the sums by bin for each of a tree's features.
type histogram [][1 << 8]sums

// bounds confine the steps below a split on a monotone feature.
type bounds struct{ low, high float64 }

type histGrower struct {
	HistBoosting
	columns  []binned
	sums     []sums  // of each row
	rows     []int32 // of the tree, rising
	features []int32 // of the tree

	tree    []Node
	weight  []float64 // of each node
	spare   []histogram
	right   []int32
	discard [1 << 8]sums
}

func newHistGrower(s HistBoosting, d Data) *histGrower {
	n := len(d.X)
	g := &histGrower{HistBoosting: s, sums: make([]sums, n), right: make([]int32, n)}
	for _, c := range newColumns(d) {
		g.columns = append(g.columns, c.binned())
	}
	return g
}

func (g *histGrower) grow() []Node {
	var all sums
	for _, i := range g.rows {
		all = all.plus(g.sums[i])
	}
	g.tree, g.weight = make([]Node, 1), make([]float64, 1)
	g.branch(0, g.rows, all, g.histogram(g.rows), bounds{math.Inf(-1), math.Inf(1)}, g.Depth)
	average(g.tree, g.weight)
	return g.tree
}

func (g *histGrower) histogram(rows []int32) (h histogram) {
	if n := len(g.spare) - 1; n >= 0 {
		h, g.spare = g.spare[n], g.spare[:n]
		clear(h)
	} else {
		h = make(histogram, len(g.features))
	}
	// Features go two at a time, so that a row is fetched half as often. An odd
	// one out is paired with itself, and its second copy thrown away.
	for k := 0; k < len(h); k += 2 {
		bin0, cells0 := g.columns[g.features[k]].bin, &h[k]
		bin1, cells1 := bin0, &g.discard
		if k+1 < len(h) {
			bin1, cells1 = g.columns[g.features[k+1]].bin[:len(bin0)], &h[k+1]
		}
		for _, i := range rows {
			s, c0, c1 := g.sums[i], &cells0[bin0[i]], &cells1[bin1[i]]
			*c0 = c0.plus(s)
			*c1 = c1.plus(s)
		}
	}
	return h
}

func (g *histGrower) subtract(h, part histogram) {
	for k, f := range g.features {
		cells := &h[k]
		for bin, s := range part[k][:len(g.columns[f].cuts)] {
			cells[bin] = cells[bin].minus(s)
		}
	}
}

// step returns the best value for a leaf, and twice the loss that it saves.
func (g *histGrower) step(s sums, b bounds) (value, gain float64) {
	curvature := max(s.curvature, minCurvature) + g.L2
	value = s.residual / curvature
	if value < b.low {
		value = b.low
	} else if value > b.high {
		value = b.high
	}
	return value, value * (2*s.residual - curvature*value)
}

// branch grows the node at, and takes over h, which is nil at the last level.
func (g *histGrower) branch(at int, rows []int32, all sums, h histogram, b bounds, depth int) {
	best, ok := g.search(h, all, b)
	if !ok {
		value, _ := g.step(all, b)
		g.tree[at].Value, g.weight[at] = g.Rate*value, float64(all.rows)
		if h != nil {
			g.spare = append(g.spare, h)
		}
		return
	}
	left, c := len(g.tree), g.columns[best.feature]
	g.tree[at] = Node{Feature: best.feature, Threshold: c.cuts[best.bin], Left: left}
	g.tree, g.weight = append(g.tree, Node{}, Node{}), append(g.weight, 0, 0)

	var parts [2][]int32
	var histograms [2]histogram
	if depth > 1 {
		parts = g.partition(rows, c.bin, uint8(best.bin))
		small := bit(len(parts[1]) < len(parts[0]))
		histograms[small], histograms[1-small] = g.histogram(parts[small]), h
		g.subtract(h, histograms[small])
	} else {
		g.spare = append(g.spare, h)
	}
	limits := [2]bounds{b, b}
	if sign := g.Monotone[best.feature]; sign != 0 {
		lower := bit(sign < 0)
		limits[lower].high, limits[1-lower].low = best.middle, best.middle
	}
	g.branch(left, parts[0], best.left, histograms[0], limits[0], depth-1)
	g.branch(left+1, parts[1], all.minus(best.left), histograms[1], limits[1], depth-1)
}

// A cut sends the bins up to bin to the left.
type cut struct {
	feature, bin int
	left         sums
	middle       float64 // between the two sides' steps
}

func (g *histGrower) search(h histogram, all sums, b bounds) (best cut, ok bool) {
	if all.rows/2 < g.MinLeaf {
		return best, false
	}
	_, most := g.step(all, b)
	for k := range h {
		f := int(g.features[k])
		cells := h[k][:len(g.columns[f].cuts)]
		var left sums
		for bin := 0; ; bin++ {
			if bin, left = g.promising(cells, bin, left, all, most); bin == len(cells) {
				break
			}
			right := all.minus(left)
			l, leftGain := g.step(left, b)
			r, rightGain := g.step(right, b)
			if gain := leftGain + rightGain; gain > most && l != r && float64(g.Monotone[f])*(r-l) >= 0 {
				best, most, ok = cut{f, bin, left, (l + r) / 2}, gain, true
			}
		}
	}
	return best, ok
}

// promising adds cells to left, from bin on, until it comes to a lawful cut that
// would gain more than most if its steps had no bounds. The test needs no division.
func (g *histGrower) promising(cells []sums, bin int, left, all sums, most float64) (int, sums) {
	for l2 := g.L2; bin < len(cells); bin++ {
		left = left.plus(cells[bin])
		right := all.minus(left)
		l, r := left.curvature+l2, right.curvature+l2
		if left.residual*left.residual*r+right.residual*right.residual*l > most*l*r && cells[bin].rows > 0 &&
			min(left.rows, right.rows) >= g.MinLeaf && min(left.curvature, right.curvature) >= minCurvature {
			break
		}
	}
	return bin, left
}

// partition parts rows in place, and keeps each part rising for the cache's sake.
func (g *histGrower) partition(rows []int32, bin []uint8, last uint8) [2][]int32 {
	n := 0
	for j, i := range rows {
		rows[n], g.right[j-n] = i, i
		n += bit(bin[i] <= last)
	}
	copy(rows[n:], g.right)
	return [2][]int32{rows[:n], rows[n:]}
}
