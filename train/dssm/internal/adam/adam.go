// Package adam is the optimiser of Kingma and Ba (2014), with their default settings.
package adam

import (
	"math"
	"slices"
)

const beta1, beta2, epsilon = 0.9, 0.999, 1e-8

// An Optimiser moves one slice of weights.
type Optimiser struct {
	weights, start, mean, square []float64
	rate, steps                  float64
	factors                      factors
}

// factors are the numbers of one update.
type factors struct {
	share, decay, rate                    float64
	beta1, fresh1, beta2, fresh2, epsilon float64
}

// New returns an optimiser of weights, with a learning rate.
func New(weights []float64, rate float64) *Optimiser {
	return &Optimiser{
		weights: weights, start: slices.Clone(weights), mean: make([]float64, len(weights)), square: make([]float64, len(weights)),
		rate: rate, factors: factors{beta1: beta1, fresh1: 1 - beta1, beta2: beta2, fresh2: 1 - beta2, epsilon: epsilon},
	}
}

// Next begins a step, whose gradients are sums over a batch of so many examples.
func (o *Optimiser) Next(batch int) {
	o.steps++
	o.factors.share = 1 / float64(batch)
	o.factors.rate = o.rate * math.Sqrt(1-math.Pow(beta2, o.steps)) / (1 - math.Pow(beta1, o.steps))
}

// Move moves the weights from first onwards against their gradient, and clears it.
// decay is an L2 penalty on their distance from where they started. Weights that a
// step passes over stay as they are, so a sparse step is cheap.
func (o *Optimiser) Move(first int, gradient []float64, decay float64) {
	end := first + len(gradient)
	o.factors.decay = decay
	move(&o.factors, gradient, o.weights[first:end], o.start[first:end], o.mean[first:end], o.square[first:end])
	clear(gradient)
}

// moveGo converts its products so that none is fused, and the assembly gives the same bits.
func moveGo(f *factors, gradient, weights, start, mean, square []float64) {
	for i, g := range gradient {
		g = float64(f.share*g) + float64(f.decay*(weights[i]-start[i]))
		mean[i] = float64(f.beta1*mean[i]) + float64(f.fresh1*g)
		square[i] = float64(f.beta2*square[i]) + float64(f.fresh2*g*g)
		weights[i] -= f.rate * mean[i] / (math.Sqrt(square[i]) + f.epsilon)
	}
}
