package pereira2017

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/lexmill/lexmill/train/dssm/internal/adam"
	"github.com/lexmill/lexmill/train/learn"
)

// The paper gives only the size of the network.
const (
	nsrUnits  = 8
	nsrLayers = 3
	nsrPasses = 4
	nsrBatch  = 32
	nsrRate   = 0.003
)

// An nsr is the Neural Substitution Ranker of Paetzold and Specia (2017): a
// perceptron that reads two candidates' features, and gives the log-odds that the
// first is the better.
type nsr struct {
	widths  []int     // of the input, and of each layer after it
	weights []float64 // layer by layer and unit by unit: a weight for each input, then a bias
}

func newNSR(features int, rng *rand.Rand) nsr {
	n := nsr{widths: []int{2 * features}}
	for layer := range nsrLayers + 1 {
		inputs, units := n.widths[layer], nsrUnits
		if layer == nsrLayers {
			units = 1
		}
		for range units * (inputs + 1) {
			n.weights = append(n.weights, rng.NormFloat64()/math.Sqrt(float64(inputs+1)))
		}
		n.widths = append(n.widths, units)
	}
	return n
}

// values returns room for the input and each layer's output.
func (n nsr) values() [][]float64 {
	v := make([][]float64, len(n.widths))
	for i, width := range n.widths {
		v[i] = make([]float64, width)
	}
	return v
}

// forward returns the log-odds that a is better than b, and leaves its workings in v.
func (n nsr) forward(v [][]float64, a, b []float64) float64 {
	copy(v[0][copy(v[0], a):], b)
	w := n.weights
	for layer, in := range v[:len(v)-1] {
		for unit := range v[layer+1] {
			z := w[len(in)]
			for j, x := range in {
				z += w[j] * x
			}
			if layer < nsrLayers {
				z = math.Tanh(z)
			}
			v[layer+1][unit], w = z, w[len(in)+1:]
		}
	}
	return v[len(v)-1][0]
}

// backward adds to grad the gradient of the log loss of the last forward pass, whose
// right answer was y. dv is scratch space shaped like v.
func (n nsr) backward(v, dv [][]float64, y float64, grad []float64) {
	dv[len(v)-1][0] = learn.Sigmoid(v[len(v)-1][0]) - y
	end := len(n.weights)
	for layer := nsrLayers; layer >= 0; layer-- {
		in, dIn := v[layer], dv[layer]
		clear(dIn)
		end -= len(v[layer+1]) * (len(in) + 1)
		for unit, dz := range dv[layer+1] {
			if out := v[layer+1][unit]; layer < nsrLayers {
				dz *= 1 - out*out
			}
			at := end + unit*(len(in)+1)
			for j, x := range in {
				grad[at+j] += dz * x
				dIn[j] += dz * n.weights[at+j]
			}
			grad[at+len(in)] += dz
		}
	}
}

// fitNSR trains on pairs, each shown in a random order. There must be some.
func fitNSR(ctx context.Context, pairs []pair, rng *rand.Rand) (nsr, error) {
	n := newNSR(len(pairs[0].better), rng)
	optimiser, grad := adam.New(n.weights, nsrRate), make([]float64, len(n.weights))
	v, dv := n.values(), n.values()
	for range nsrPasses {
		for i, pick := range rng.Perm(len(pairs)) {
			a, b, y := pairs[pick].better, pairs[pick].worse, 1.0
			if rng.IntN(2) == 0 {
				a, b, y = b, a, 0
			}
			n.forward(v, a, b)
			n.backward(v, dv, y, grad)
			if (i+1)%nsrBatch == 0 || i+1 == len(pairs) {
				optimiser.Next(i%nsrBatch + 1)
				optimiser.Move(0, grad, 0)
			}
		}
		if err := ctx.Err(); err != nil {
			return nsr{}, err
		}
	}
	return n, nil
}

// scores sums each candidate's margins over all its rivals.
func (n nsr) scores(x [][]float64) []float64 {
	scores, v := make([]float64, len(x)), n.values()
	for i := range x {
		for j := range i {
			margin := n.forward(v, x[i], x[j]) - n.forward(v, x[j], x[i])
			scores[i], scores[j] = scores[i]+margin, scores[j]-margin
		}
	}
	return scores
}
