package towers

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/lexmill/lexmill/train/dssm/internal/adam"
)

// The settings of section 2.4.
const (
	dropoutRate = 0.4
	batchSize   = 16
	tolerance   = 1e-3 // training stops when an epoch changes the mean loss by less
)

// A Schedule holds the settings that differ between trainings.
type Schedule struct {
	Epochs int     // at most
	Rate   float64 // Adam's
	Decay  float64 // an L2 penalty that pulls the trigram rows back to where they started
	Sample int     // how many of an example's spare candidates one visit sees
}

// Fit trains the network on one goroutine, so its sums have a fixed order. It
// returns the mean loss of each epoch. A step moves only the rows that its batch used.
func (n *Network) Fit(ctx context.Context, examples []Example, s Schedule, rng *rand.Rand) (losses []float64, err error) {
	grad := n.gradients()
	optimisers := [2]*adam.Optimiser{adam.New(n.Target, s.Rate), adam.New(n.Substitute, s.Rate)}
	dropped := make([]bool, n.Hidden)
	for epoch := range s.Epochs {
		sum := 0.0
		for i, pick := range rng.Perm(len(examples)) {
			for j := range dropped {
				dropped[j] = rng.Float64() < dropoutRate
			}
			ex := examples[pick].sample(s.Sample, rng)
			cosines, back := n.forward(ex, dropped)
			total, dCosines := loss(cosines, ex.Labels)
			if sum += total; math.IsNaN(sum) || math.IsInf(sum, 0) {
				return nil, fmt.Errorf("the loss is %v in epoch %d: training has diverged, or a feature is not a number", sum, epoch+1)
			}
			back(dCosines, grad)
			if (i+1)%batchSize == 0 || i+1 == len(examples) {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				for k, o := range optimisers {
					n.step(o, grad[k], i%batchSize+1, s.Decay)
				}
			}
		}
		losses = append(losses, sum/float64(max(1, len(examples))))
		if epoch > 0 && math.Abs(losses[epoch]-losses[epoch-1]) < tolerance {
			break
		}
	}
	// What is scored must be what is saved.
	for _, t := range n.towers() {
		for i, w := range t.w {
			t.w[i] = float64(float32(w))
		}
	}
	return losses, nil
}

func (n *Network) gradients() (grad [2]matrix) {
	for k := range grad {
		grad[k] = zeros(n.Rows(), n.Hidden)
		grad[k].touched = make([]bool, n.Rows())
	}
	return grad
}

// step moves a tower against the gradient of a batch, and clears the gradient.
func (n *Network) step(o *adam.Optimiser, grad matrix, batch int, decay float64) {
	o.Next(batch)
	for i, touched := range grad.touched {
		if i == n.letterRows() {
			decay = 0
		}
		if touched {
			o.Move(i*grad.d, grad.row(i), decay)
		}
	}
	clear(grad.touched)
}

// sample returns the example with at most n of its spare candidates.
func (ex Example) sample(n int, rng *rand.Rand) Example {
	if ex.Spare <= n {
		return ex
	}
	kept := len(ex.Candidates) - ex.Spare
	candidates := append(make([]Term, 0, kept+n), ex.Candidates[:kept]...)
	for _, i := range rng.Perm(ex.Spare)[:n] {
		candidates = append(candidates, ex.Candidates[kept+i])
	}
	ex.Candidates, ex.Labels = candidates, ex.Labels[:kept+n]
	return ex
}
