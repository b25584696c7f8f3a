package adam

import (
	"math"
	"slices"
	"testing"
)

// The loss (w - 3)²/2, with a decay of 2 towards a start of 1, is least at 5/3.
func TestFindsTheMinimumWithEitherKernel(t *testing.T) {
	var results []float64
	for _, n := range []int{7, 8} { // the assembly takes only multiples of four
		weights := slices.Repeat([]float64{1}, 1+n)
		o, gradient := New(weights, 0.01), make([]float64, n)
		for range 1000 {
			for i := range gradient {
				gradient[i] += 4 * (weights[1+i] - 3)
			}
			o.Next(4)
			o.Move(1, gradient, 2)
		}
		if weights[0] != 1 || math.Abs(weights[n]-5./3) > 1e-3 {
			t.Errorf("got %v", weights)
		}
		results = append(results, weights[1:]...)
	}
	if slices.Min(results) != slices.Max(results) {
		t.Errorf("the kernels differ: %v", results)
	}
}
