package dssm

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
)

// The settings of section 2.4.
const (
	hidden       = 32
	dropoutRate  = 0.4
	learningRate = 0.001
	batchSize    = 16
	maxEpochs    = 30
	tolerance    = 1e-3 // training stops when an epoch changes the mean loss by less
)

// trigramDecay is an L2 penalty on the trigram rows, which the paper does not
// have. Without it they learn LexMTurk's 500 rows by heart, and the model ranks
// held-out words worse than frequency does. Chosen by cross-validation.
const trigramDecay = 1

// fit trains a network on one goroutine, so its sums have a fixed order. It
// returns the mean loss of each epoch.
func fit(ctx context.Context, examples []example, inputs int, rng *rand.Rand) (network, []float64, error) {
	// Only the biases start at random. Training then begins with a model that
	// is linear in its inputs, and a trigram that it never meets has no say.
	net := newNetwork(inputs, hidden)
	for _, t := range net.towers() {
		for j := range hidden {
			t.row(inputs - 1)[j] = rng.NormFloat64()
		}
	}
	opt := newAdam(inputs, hidden)
	keep := make([]float64, hidden)
	var losses []float64
	for epoch := range maxEpochs {
		sum := 0.0
		for i, pick := range rng.Perm(len(examples)) {
			dropout(keep, dropoutRate, rng)
			sum += net.backward(examples[pick], keep, opt.grad)
			if math.IsNaN(sum) || math.IsInf(sum, 0) {
				return network{}, nil, fmt.Errorf("the loss is %v in epoch %d: training has diverged, or a feature is not a number", sum, epoch+1)
			}
			if (i+1)%batchSize == 0 || i+1 == len(examples) {
				if err := ctx.Err(); err != nil {
					return network{}, nil, err
				}
				opt.step(net, i%batchSize+1)
			}
		}
		losses = append(losses, sum/float64(len(examples)))
		if epoch > 0 && math.Abs(losses[epoch]-losses[epoch-1]) < tolerance {
			break
		}
	}
	// What is scored must be what is saved.
	for _, t := range net.towers() {
		for i, w := range t.w {
			t.w[i] = float64(float32(w))
		}
	}
	return net, losses, nil
}

// adam is the optimiser of Kingma and Ba (2014), with their default settings.
type adam struct {
	grad, mean, square network
	steps              float64
}

func newAdam(inputs, d int) *adam {
	return &adam{grad: newNetwork(inputs, d), mean: newNetwork(inputs, d), square: newNetwork(inputs, d)}
}

// step moves net against the mean gradient of a batch, and clears the gradient.
func (a *adam) step(net network, batch int) {
	const beta1, beta2, epsilon = 0.9, 0.999, 1e-8
	a.steps++
	rate := learningRate * math.Sqrt(1-math.Pow(beta2, a.steps)) / (1 - math.Pow(beta1, a.steps))
	share := 1 / float64(batch)
	for k, t := range net.towers() {
		grad, mean, square := a.grad.towers()[k].w, a.mean.towers()[k].w, a.square.towers()[k].w
		for i, g := range grad {
			if g == 0 && square[i] == 0 {
				continue
			}
			g *= share
			if i < buckets*hidden {
				g += trigramDecay * t.w[i]
			}
			mean[i] = beta1*mean[i] + (1-beta1)*g
			square[i] = beta2*square[i] + (1-beta2)*g*g
			t.w[i] -= rate * mean[i] / (math.Sqrt(square[i]) + epsilon)
		}
		clear(grad)
	}
}
