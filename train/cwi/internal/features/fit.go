package features

import (
	"context"
	"math"

	"github.com/lexmill/lexmill/train/learn"
)

// leastDeviation bounds how far standardising magnifies a feature. One that hardly
// varies in a small training set would get a weight that swamps all the others on
// the first word where it does.
const leastDeviation = 0.01

// Fit is logistic regression with a penalty on the weights of standardised
// features. The model takes them as they are.
func Fit(ctx context.Context, d learn.Data, penalty float64) (*learn.Linear, error) {
	width := len(d.X[0])
	s := learn.NewScaler(learn.Data{X: d.X}, width, func(_, variance float64) float64 { return 1 / max(math.Sqrt(variance), leastDeviation) })
	m, err := learn.Logistic{L2: penalty}.Fit(ctx, s.Data(d))
	if err != nil {
		return nil, err
	}
	m.Bias += s.Fold(m.Weights)
	m.Means = s.Mean
	return m, nil
}
