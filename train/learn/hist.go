package learn

// Each feature is cut, once, into at most 256 bins of about equally many rows. A node
// then needs only the sums of its rows' derivatives by bin, and tries the cuts between
// bins. Only the smaller of two children reads its rows: the larger one's sums are
// what is left of the parent's.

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
	return m, nil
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

const (
	maxBins      = 256
	minCurvature = 1e-3 // in a leaf, so that its Newton step is not a division by nothing
)

// A binned is one feature of every row.
type binned struct {
	bin  []uint8
	cuts []float64 // cuts[b] parts bin b from the next
}

func newBinned(c column) binned {
	counts := make([]int, len(c.values))
	for _, r := range c.rank {
		counts[r]++
	}
	b, binOf := binned{bin: make([]uint8, len(c.rank))}, make([]uint8, len(c.values))
	inBin, unbinned := 0, len(c.rank)
	for r, count := range counts {
		// A bin closes nearest its share of the remaining rows, or when every
		// remaining value can have its own.
		spare := maxBins - 1 - len(b.cuts)
		if r > 0 && spare > 0 && ((inBin+count/2)*(spare+1) >= unbinned || len(counts)-r <= spare) {
			b.cuts = append(b.cuts, between(c.values[r-1], c.values[r]))
			inBin, unbinned = 0, unbinned-inBin
		}
		binOf[r] = uint8(len(b.cuts))
		inBin += count
	}
	for i, r := range c.rank {
		b.bin[i] = binOf[r]
	}
	return b
}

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
type histogram [][maxBins]sums

// bounds confine the steps below a split on a monotone feature.
type bounds struct{ low, high float64 }

type histGrower struct {
	HistBoosting
	columns  []binned
	sums     []sums  // of each row
	rows     []int32 // of the tree, rising
	features []int32 // of the tree

	tree     []Node
	weight   []float64 // of each node
	spare    []histogram
	right    []int32
	gathered []sums
}

func newHistGrower(s HistBoosting, d Data) *histGrower {
	n := len(d.X)
	g := &histGrower{HistBoosting: s, sums: make([]sums, n), right: make([]int32, n), gathered: make([]sums, n)}
	for f := range d.width() {
		g.columns = append(g.columns, newBinned(newColumn(d.X, f)))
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
	gathered := g.gathered[:len(rows)]
	for j, i := range rows {
		gathered[j] = g.sums[i]
	}
	for k, f := range g.features {
		bin, cells := g.columns[f].bin, &h[k]
		for j, i := range rows {
			cell := &cells[bin[i]]
			cell.residual += gathered[j].residual
			cell.curvature += gathered[j].curvature
			cell.rows++
		}
	}
	return h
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
		for k, f := range g.features {
			for bin := range len(g.columns[f].cuts) {
				h[k][bin] = h[k][bin].minus(histograms[small][k][bin])
			}
		}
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
	_, most := g.step(all, b)
	for k := range h {
		f := int(g.features[k])
		sign := float64(g.Monotone[f])
		var left sums
		for bin, cell := range h[k][:len(g.columns[f].cuts)] {
			left = left.plus(cell)
			right := all.minus(left)
			if right.rows < g.MinLeaf || right.curvature < minCurvature {
				break
			}
			if cell.rows == 0 || left.rows < g.MinLeaf || left.curvature < minCurvature {
				continue
			}
			l, leftGain := g.step(left, b)
			r, rightGain := g.step(right, b)
			if gain := leftGain + rightGain; gain > most && l != r && sign*(r-l) >= 0 {
				best, most, ok = cut{f, bin, left, (l + r) / 2}, gain, true
			}
		}
	}
	return best, ok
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
