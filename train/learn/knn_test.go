package learn

import (
	"math"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/train/internal/compute"
)

func TestKNNAgainstSorting(t *testing.T) {
	d := invent(1, 150, 3, false)
	for _, x := range d.X {
		x[0], x[1], x[2] = math.Round(x[0]), math.Round(2*x[1]), 1e12+math.Round(x[2]) // ties, and an offset
	}
	for _, k := range []int{1, 4, 70, 200} {
		m := must(KNN{K: k}.Fit(t.Context(), d))
		for _, x := range d.X[:30] {
			distance := func(i int32) int {
				diff := slices.Clone(x)
				compute.AddScaled(diff, -1, d.X[i])
				return int(compute.Dot(diff, diff))
			}
			order := indices(len(d.X))
			slices.SortStableFunc(order, func(i, j int32) int { return distance(i) - distance(j) })
			order = order[:min(k, len(order))]
			want := -0.5
			for _, i := range order {
				want += d.Y[i] / float64(len(order))
			}
			near(t, "the vote", m.Score(x), want, 1e-12)
		}
	}
}
