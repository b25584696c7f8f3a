package learn

import (
	"context"
	"math"
	"slices"
)

// Standardised returns a learner that gives each feature mean 0 and variance 1 over
// the training rows before fit sees them. Its models take rows as they were.
func Standardised[M Model](fit func(context.Context, Data) (M, error)) Learner {
	return func(ctx context.Context, d Data) (Model, error) {
		d, err := d.checked()
		if err != nil {
			return nil, err
		}
		s := NewScaler(d, d.width(), unitVariance)
		rows := slices.Collect(slices.Chunk(make([]float64, len(d.X)*d.width()), d.width()))
		for i, x := range d.X {
			s.Scale(rows[i], x)
		}
		m, err := fit(ctx, Data{rows, d.Y, d.W})
		if err != nil {
			return nil, err
		}
		return scaledModel{s, m}, nil
	}
}

// unitVariance only centres a constant feature, whose deviation is no more than the
// rounding of its mean.
func unitVariance(mean, variance float64) (factor float64) {
	if deviation := math.Sqrt(variance); deviation > 1e-10*math.Abs(mean) {
		return 1 / deviation
	}
	return 1
}

type scaledModel struct {
	scaler Scaler
	model  Model
}

func (m scaledModel) Score(x []float64) float64 {
	return m.model.Score(m.scaler.Scale(make([]float64, len(x)), x))
}
