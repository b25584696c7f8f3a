package learn

import (
	"math"
	"slices"
	"testing"
)

func TestColumnsRankEveryKindOfFloat(t *testing.T) {
	values := []float64{3, -1e300, 0, math.Copysign(0, -1), 5e-324, -5e-324, -2, 3, math.MaxFloat64, -2.5}
	c := newColumns(Data{X: slices.Collect(slices.Chunk(values, 1))})[0]
	if want := slices.Compact(slices.Sorted(slices.Values(values))); !slices.Equal(c.values, want) {
		t.Fatalf("got %v; want %v", c.values, want)
	}
	for i, v := range values {
		near(t, "the value of a rank", c.values[c.rank[i]], v, 0)
	}
}

func TestBinsAgreeWithTheirCuts(t *testing.T) {
	for _, rows := range []int{1, 255, 256, 510, 3000} {
		d := invent(1, rows, 2, false)
		for _, x := range d.X {
			x[1] = max(min(x[1], 1), 0)
		}
		for f, c := range newColumns(d) {
			b := c.binned()
			if f == 0 && len(b.cuts) != min(rows, maxBins)-1 {
				t.Errorf("%d distinct values have %d cuts", rows, len(b.cuts))
			}
			for i, x := range d.X {
				if want, _ := slices.BinarySearch(b.cuts, x[f]); int(b.bin[i]) != want {
					t.Fatalf("%v is in bin %d; want %d", x[f], b.bin[i], want)
				}
			}
		}
	}
}

func TestStumpAgainstEveryThreshold(t *testing.T) {
	for seed := range uint64(10) {
		d := invent(seed, 80, 3, true)
		d.W = invent(seed+100, 80, 3, false).Y
		gini := func(feature int, threshold float64) (impurity float64) {
			var sides [2]mass
			for i, x := range d.X {
				sides[bit(x[feature] > threshold)].weight += d.W[i]
				sides[bit(x[feature] > threshold)].sum += d.W[i] * d.Y[i]
			}
			for _, s := range sides {
				impurity += s.sum * (1 - s.sum/max(s.weight, 1e-300))
			}
			return impurity
		}
		least := math.Inf(1)
		for _, x := range d.X {
			for f, v := range x {
				least = min(least, gini(f, v))
			}
		}
		root := must(Tree{Depth: 1}.Fit(t.Context(), d)).Trees[0][0]
		near(t, "the stump's impurity", gini(root.Feature, root.Threshold), least, 1e-9)
	}
}

func TestFullTreesRememberTheirRows(t *testing.T) {
	next := math.Nextafter(1, 2)
	for _, d := range []Data{
		invent(1, 5000, 2, true),
		{X: [][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, Y: []float64{0, 1, 1, 0}}, // no first split gains
		{X: [][]float64{{1}, {next}, {math.Nextafter(next, 2)}, {1.7e308}, {-1.7e308}}, Y: []float64{0, 1, 0, 1, 1}},
	} {
		for _, m := range []Model{must(Tree{}.Fit(t.Context(), d)), must(ExtraTrees{Trees: 3}.Fit(t.Context(), d))} {
			for i, x := range d.X {
				near(t, "a training row's score", m.Score(x), d.Y[i]-0.5, 1e-9)
			}
		}
	}
}

func TestForestDrawsByWeight(t *testing.T) {
	d := Data{X: slices.Repeat([][]float64{{0}}, 100), Y: slices.Repeat([]float64{0, 1}, 50), W: slices.Repeat([]float64{1, 3}, 50)}
	near(t, "the score", must(Forest{}.Fit(t.Context(), d)).Score(d.X[0]), 0.25, 0.02)
}

func TestBoostingIsCalibratedOnShares(t *testing.T) {
	d := Data{X: slices.Repeat([][]float64{{0}, {1}, {2}}, 30), Y: slices.Repeat([]float64{0.05, 0.6, 0.2}, 30)}
	for _, m := range []Model{must(GradientBoosting{}.Fit(t.Context(), d)), must(HistBoosting{L2: 1, RowShare: 0.9}.Fit(t.Context(), d))} {
		for i, x := range d.X[:3] {
			near(t, "the probability", Sigmoid(m.Score(x)), d.Y[i], 1e-3)
		}
	}
}

// In the first round every row has the same curvature, so both searches agree
// wherever each value has its own bin.
func TestHistogramsMatchExactSplits(t *testing.T) {
	d := invent(1, 250, 5, false)
	exact := must(GradientBoosting{Trees: 1, Depth: 4}.Fit(t.Context(), d))
	binned := must(HistBoosting{Trees: 1, Depth: 4, MinLeaf: 1}.Fit(t.Context(), d))
	for _, x := range d.X {
		near(t, "the binned score", binned.Score(x), exact.Score(x), 1e-9)
	}
}

func TestHistBoostingKeepsItsLimits(t *testing.T) {
	d := invent(1, 500, 4, true)
	signs := []int{1, -1, 1, 0}
	m := must(HistBoosting{Trees: 40, Depth: 5, MinLeaf: 7, ColumnShare: 0.75, Monotone: signs}.Fit(t.Context(), d))
	for _, tree := range m.Trees {
		rows, used := map[int]int{}, map[int]bool{}
		for _, x := range d.X {
			rows[leafOf(tree, x)]++
		}
		for i, n := range tree {
			if n.Left != 0 {
				used[n.Feature] = true
			} else if rows[i] < 7 {
				t.Errorf("a leaf has %d rows", rows[i])
			}
		}
		if len(used) > 3 {
			t.Errorf("a tree uses features %v", used)
		}
	}
	for _, x := range d.X {
		for f, sign := range signs {
			raised := slices.Clone(x)
			raised[f] += 0.3
			if change := m.Score(raised) - m.Score(x); float64(sign)*change < 0 {
				t.Fatalf("raising feature %d changes the score by %v", f, change)
			}
		}
	}
}
