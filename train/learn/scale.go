package learn

import (
	"context"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// Standardised returns a learner that gives each feature mean 0 and variance 1 over
// the training rows before fit sees them. Its models take rows as they were.
func Standardised[M Model](fit func(context.Context, Data) (M, error)) Learner {
	return func(ctx context.Context, d Data) (Model, error) {
		d, err := d.checked()
		if err != nil {
			return nil, err
		}
		s := newScaler(d)
		m, err := fit(ctx, s.data(d))
		if err != nil {
			return nil, err
		}
		return scaledModel{s, m}, nil
	}
}

type scaler struct{ mean, factor []float64 }

// newScaler measures checked data. A constant feature is only centred.
func newScaler(d Data) scaler {
	s := scaler{d.means(), make([]float64, d.width())}
	squares := make([]float64, d.width())
	for i, x := range d.X {
		w := d.W[i]
		for f, mean := range s.mean {
			squares[f] += w * (x[f] - mean) * (x[f] - mean)
		}
	}
	total := sum(d.W)
	for f := range squares {
		s.factor[f] = 1
		// A smaller deviation is only the rounding of the mean.
		if deviation := math.Sqrt(squares[f] / total); deviation > 1e-10*math.Abs(s.mean[f]) {
			s.factor[f] = 1 / deviation
		}
	}
	return s
}

func (d Data) means() []float64 {
	means, total := make([]float64, d.width()), sum(d.W)
	for i, x := range d.X {
		compute.AddScaled(means, d.W[i]/total, x)
	}
	return means
}

// scale fills scaled from x, and returns it.
func (s scaler) scale(scaled, x []float64) []float64 {
	for f, mean := range s.mean {
		scaled[f] = (x[f] - mean) * s.factor[f]
	}
	return scaled
}

func (s scaler) data(d Data) Data {
	rows := slices.Collect(slices.Chunk(make([]float64, len(d.X)*d.width()), d.width()))
	for i, x := range d.X {
		s.scale(rows[i], x)
	}
	return Data{rows, d.Y, d.W}
}

type scaledModel struct {
	scaler scaler
	model  Model
}

func (m scaledModel) Score(x []float64) float64 {
	return m.model.Score(m.scaler.scale(make([]float64, len(x)), x))
}
