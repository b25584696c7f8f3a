package network

import (
	"math"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// The loss (w - 3)²/2, with a pull of 2 towards a start of 1, is least at 5/3.
func TestOnlyUsedSparseRowsArePulled(t *testing.T) {
	const unused, used, dense = 0, 1, 2
	weights := Matrix{Width: 1, Values: []float64{1, 1, 1}}
	adam, gradient := NewAdam(weights.Values), weights.Gradient(dense)
	for range 2000 {
		for range 4 {
			gradient.From(used).Accumulate([]float64{weights.Values[used] - 3}, compute.Sparse{{Value: 1}})
			gradient.From(dense).AccumulateDense([]float64{weights.Values[dense] - 3}, []float32{1})
		}
		adam.StepRows(0.01, 4, gradient, 2)
	}
	if w := weights.Values; w[unused] != 1 || math.Abs(w[used]-5./3) > 1e-3 || math.Abs(w[dense]-3) > 1e-3 {
		t.Errorf("got %v", w)
	}
}

// The gradients go down to epsilon, where its place in the formula matters.
func TestAdamWIsTheTextbooks(t *testing.T) {
	const rate, decay = 0.01, 0.1
	got := []float64{1, -2, 0.5}
	adam, want, mean, square := NewAdamW(got, decay), slices.Clone(got), make([]float64, 3), make([]float64, 3)
	for step := 1.0; step <= 20; step++ {
		gradient := []float64{math.Sin(step), 1e-8 * step, 0}
		for i, g := range gradient {
			mean[i], square[i] = 0.9*mean[i]+0.1*g, 0.99*square[i]+0.01*g*g
			m, v := mean[i]/(1-math.Pow(0.9, step)), square[i]/(1-math.Pow(0.99, step))
			want[i] -= rate * (m/(math.Sqrt(v)+1e-8) + decay*want[i])
		}
		adam.Step(rate, 1, gradient)
	}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}
