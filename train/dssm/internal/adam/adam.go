// Package adam is the optimiser of Kingma and Ba (2014), with their default settings.
package adam

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

const beta1, beta2, epsilon = 0.9, 0.999, 1e-8

// An Optimiser moves one slice of weights.
type Optimiser struct {
	weights, start, mean, square []float64
	rate, steps                  float64
	step                         compute.AdamStep
}

// New returns an optimiser of weights, with a learning rate.
func New(weights []float64, rate float64) *Optimiser {
	return &Optimiser{
		weights: weights, start: slices.Clone(weights), mean: make([]float64, len(weights)), square: make([]float64, len(weights)),
		rate: rate, step: compute.AdamStep{Beta1: beta1, Fresh1: 1 - beta1, Beta2: beta2, Fresh2: 1 - beta2, Epsilon: epsilon},
	}
}

// Next begins a step, whose gradients are sums over a batch of so many examples.
func (o *Optimiser) Next(batch int) {
	o.steps++
	o.step.Share = 1 / float64(batch)
	o.step.Rate = o.rate * math.Sqrt(1-math.Pow(beta2, o.steps)) / (1 - math.Pow(beta1, o.steps))
}

// Move moves the weights from first onwards against their gradient, and clears it.
// decay is an L2 penalty on their distance from where they started. Weights that a
// step passes over stay as they are, so a sparse step is cheap.
func (o *Optimiser) Move(first int, gradient []float64, decay float64) {
	end := first + len(gradient)
	o.step.Decay = decay
	o.step.Move(gradient, o.weights[first:end], o.start[first:end], o.mean[first:end], o.square[first:end])
	clear(gradient)
}
