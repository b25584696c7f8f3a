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
	n, width := float64(len(d.X)), len(d.X[0])
	means, deviations := make([]float64, width), make([]float64, width)
	for _, row := range d.X {
		for j, v := range row {
			means[j], deviations[j] = means[j]+v/n, deviations[j]+v*v/n
		}
	}
	for j, meanSquare := range deviations {
		deviations[j] = math.Sqrt(max(meanSquare-means[j]*means[j], leastDeviation*leastDeviation))
	}
	standard, cells := make([][]float64, len(d.X)), make([]float64, len(d.X)*width)
	for i, row := range d.X {
		standard[i] = cells[i*width:][:width]
		for j, v := range row {
			standard[i][j] = (v - means[j]) / deviations[j]
		}
	}
	m, err := learn.Logistic{L2: penalty}.Fit(ctx, learn.Data{X: standard, Y: d.Y, W: d.W})
	if err != nil {
		return nil, err
	}
	for j := range m.Weights {
		m.Weights[j] /= deviations[j]
		m.Bias -= m.Weights[j] * means[j]
	}
	m.Means = means
	return m, nil
}
