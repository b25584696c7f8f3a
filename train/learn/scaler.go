package learn

import (
	"cmp"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// A Scaler maps each feature x to (x - Mean) × Factor.
type Scaler struct{ Mean, Factor []float64 }

// NewScaler measures so many features of d, which need have no rows and no Y. factor
// gives each one's Factor, as models differ in what they make of one that hardly varies.
func NewScaler(d Data, features int, factor func(mean, variance float64) float64) Scaler {
	if d.W == nil {
		d.W = slices.Repeat([]float64{1}, len(d.X))
	}
	s := Scaler{make([]float64, features), make([]float64, features)}
	squares, total := make([]float64, features), cmp.Or(sum(d.W), 1)
	for i, x := range d.X {
		compute.AddScaled(s.Mean, d.W[i]/total, x)
	}
	for i, x := range d.X {
		w := d.W[i]
		for f, mean := range s.Mean {
			squares[f] += w * (x[f] - mean) * (x[f] - mean)
		}
	}
	for f, mean := range s.Mean {
		s.Factor[f] = factor(mean, squares[f]/total)
	}
	return s
}

// Scale fills scaled from x, which it may be, and returns it.
func (s Scaler) Scale(scaled, x []float64) []float64 {
	for f, mean := range s.Mean {
		scaled[f] = (x[f] - mean) * s.Factor[f]
	}
	return scaled
}

// Data returns d with scaled copies of its rows.
func (s Scaler) Data(d Data) Data {
	rows := slices.Collect(slices.Chunk(make([]float64, len(d.X)*len(s.Mean)), len(s.Mean)))
	for i, x := range d.X {
		s.Scale(rows[i], x)
	}
	return Data{rows, d.Y, d.W}
}

// Fold turns the weights of scaled features, in place, into those of raw ones. It
// returns what must then be added to their bias.
func (s Scaler) Fold(weights []float64) (shift float64) {
	for f, factor := range s.Factor {
		weights[f] *= factor
	}
	return -compute.Dot(s.Mean, weights)
}
