package learn

import (
	"context"
	"math"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// SGD is a linear model of hinge loss, trained by stochastic gradient descent with
// Bottou's falling learning rate. It wants standardised features, and is noisy even then.
type SGD struct{ Seed uint64 }

// Fit trains a model, until five passes in a row gain less than 0.001.
func (s SGD) Fit(ctx context.Context, d Data) (*Linear, error) {
	const (
		maxPasses, patience, tolerance = 1000, 5, 1e-3

		alpha = 1e-4 // the penalty is alpha/2 times the squared weights, against the mean loss
	)
	d, err := d.checked()
	if err != nil {
		return nil, err
	}
	// The weights are scale times v, so that the penalty shrinks them all at once.
	v, scale, bias := make([]float64, d.width()), 1.0, 0.0
	squared := 0.0              // v's length squared, kept up to date for the penalty
	t := math.Pow(alpha, -0.75) // makes the first rate the size of a typical weight
	rng, order := newRand(s.Seed), indices(len(d.X))
	best, stalled := math.Inf(1), 0
	for pass := 0; pass < maxPasses && stalled < patience; pass++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		total := 0.0
		for j := range order {
			i := draw(rng, order, j)
			x := d.X[i]
			product := compute.Dot(x, v)
			cost, slope := hinge(scale*product+bias, d.Y[i])
			total += cost + alpha/2*scale*scale*squared
			rate := 1 / (alpha * t)
			if t > 1 {
				scale *= 1 - 1/t
			}
			if step := -rate * slope * d.W[i]; step != 0 {
				k := step / scale
				compute.AddScaled(v, k, x)
				squared += k * (2*product + k*compute.Dot(x, x))
				bias += step
			}
			t++
		}
		mean := total / float64(len(order))
		if stalled++; mean <= best-tolerance {
			stalled = 0
		}
		best = min(best, mean)
	}
	m := &Linear{Bias: bias, Weights: make([]float64, len(v)), Means: d.means()}
	compute.AddScaled(m.Weights, scale, v)
	if m.Validate(d.width()) != nil {
		return nil, errOverflow
	}
	return m, nil
}

func hinge(score, y float64) (cost, slope float64) {
	if score <= 1 {
		cost, slope = y*(1-score), -y
	}
	if score >= -1 {
		cost, slope = cost+(1-y)*(1+score), slope+1-y
	}
	return cost, slope
}
