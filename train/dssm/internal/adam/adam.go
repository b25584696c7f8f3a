// Package adam is the optimiser of Kingma and Ba (2014), with their default settings.
package adam

import "math"

const beta1, beta2, epsilon = 0.9, 0.999, 1e-8

// An Optimiser moves one slice of weights.
type Optimiser struct {
	weights, mean, square []float64
	rate, corrected       float64
	steps                 float64
}

// New returns an optimiser of weights, with a learning rate.
func New(weights []float64, rate float64) *Optimiser {
	return &Optimiser{weights: weights, mean: make([]float64, len(weights)), square: make([]float64, len(weights)), rate: rate}
}

// Next begins a step.
func (o *Optimiser) Next() {
	o.steps++
	o.corrected = o.rate * math.Sqrt(1-math.Pow(beta2, o.steps)) / (1 - math.Pow(beta1, o.steps))
}

// Move moves the weights from start onwards against their gradient, and clears it.
// Weights that a step passes over stay as they are, so a sparse step is cheap.
func (o *Optimiser) Move(start int, gradient []float64) {
	n := len(gradient)
	weights, mean, square := o.weights[start:][:n], o.mean[start:][:n], o.square[start:][:n]
	for i, g := range gradient {
		mean[i] = beta1*mean[i] + (1-beta1)*g
		square[i] = beta2*square[i] + (1-beta2)*g*g
		weights[i] -= o.corrected * mean[i] / (math.Sqrt(square[i]) + epsilon)
	}
	clear(gradient)
}
