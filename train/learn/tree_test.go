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
		root := must(Tree{Depth: 1}.Fit(t.Context(), d)).(*ensemble).trees[0][0]
		near(t, "the stump's impurity", gini(root.feature, root.threshold), least, 1e-9)
	}
}

func TestFullTreesRememberTheirRows(t *testing.T) {
	next := math.Nextafter(1, 2)
	for _, d := range []Data{
		invent(1, 2000, 2, true),
		{X: [][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, Y: []float64{0, 1, 1, 0}}, // no first split gains
		{X: [][]float64{{1}, {next}, {math.Nextafter(next, 2)}, {1.7e308}, {-1.7e308}}, Y: []float64{0, 1, 0, 1, 1}},
	} {
		for _, m := range []Model{must(Tree{}.Fit(t.Context(), d)), must(ExtraTrees{}.Fit(t.Context(), d))} {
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
	m := must(GradientBoosting{}.Fit(t.Context(), d))
	for i, x := range d.X[:3] {
		near(t, "the probability", Sigmoid(m.Score(x)), d.Y[i], 1e-3)
	}
}
