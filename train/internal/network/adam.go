package network

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

const beta1, epsilon = 0.9, 1e-8

// Adam is the optimiser of Kingma and Ba (2014). It moves one slice of weights.
type Adam struct {
	weights, start, mean, square []float64

	step      compute.AdamStep
	steps     float64
	decoupled bool    // it is AdamW
	decay     float64 // AdamW's
}

// NewAdam returns an optimiser with its authors' default settings.
func NewAdam(weights []float64) *Adam {
	n := len(weights)
	return &Adam{
		weights: weights, start: slices.Clone(weights), mean: make([]float64, n), square: make([]float64, n),
		step: compute.AdamStep{Beta1: beta1, Fresh1: 1 - beta1, Beta2: 0.999, Fresh2: 1 - 0.999, Epsilon: epsilon},
	}
}

// NewAdamW returns the optimiser of Loshchilov and Hutter (2019): a step also shrinks
// each weight by decay times the rate. It remembers the size of gradients for about a
// hundred steps, not a thousand, which suits a short training.
func NewAdamW(weights []float64, decay float64) *Adam {
	a := NewAdam(weights)
	a.decoupled, a.decay, a.step.Beta2, a.step.Fresh2 = true, decay, 0.99, 1-0.99
	return a
}

// Step moves the weights against a gradient that is the sum of so many examples', and
// clears it.
func (a *Adam) Step(rate float64, batch int, gradient []float64) {
	a.next(rate, batch)
	a.move(0, gradient, 0)
}

// StepRows is Step for a [Matrix.Gradient]. Of the sparse rows it moves only those that
// the batch used, with an L2 penalty of pull on their distance from where they started.
func (a *Adam) StepRows(rate float64, batch int, gradient Matrix, pull float64) {
	a.next(rate, batch)
	for i, touched := range gradient.touched {
		if touched {
			a.move(i*gradient.Width, gradient.Row(i), pull)
		}
	}
	clear(gradient.touched)
	dense := len(gradient.touched) * gradient.Width
	a.move(dense, gradient.Values[dense:], 0)
}

// next begins a step. The running means start at zero, and the rate makes up for that.
func (a *Adam) next(rate float64, batch int) {
	a.steps++
	root := math.Sqrt(1 - math.Pow(a.step.Beta2, a.steps))
	a.step.Share, a.step.Rate = 1/float64(batch), rate*root/(1-math.Pow(beta1, a.steps))
	if a.decoupled {
		a.step.Epsilon = epsilon * root // AdamW adds it after the correction
		compute.AddScaled(a.weights, -rate*a.decay, a.weights)
	}
}

// move moves the weights from first onwards, and clears their gradient.
func (a *Adam) move(first int, gradient []float64, pull float64) {
	a.step.Decay = pull
	a.step.Move(gradient, a.weights[first:], a.start[first:], a.mean[first:], a.square[first:])
	clear(gradient)
}
