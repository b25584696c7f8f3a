package dssm

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/lexmill/lexmill/train/internal/network"
)

// The settings of section 2.4.
const (
	gamma       = 10 // sharpens the softmax over cosines
	dropoutRate = 0.4
	batchSize   = 16
	tolerance   = 1e-3 // training stops when an epoch changes the mean loss by less
)

// A schedule holds the settings that differ between trainings.
type schedule struct {
	epochs int     // at most
	rate   float64 // Adam's
	decay  float64 // an L2 penalty that pulls the trigram rows back to where they started
	sample int     // how many of an example's spare candidates one visit sees
}

// fit trains the towers on one goroutine, so its sums have a fixed order. It
// returns the mean loss of each epoch. A step moves only the rows that its batch used.
func (n *towers) fit(ctx context.Context, examples []example, s schedule, rng *rand.Rand) (losses []float64, err error) {
	grad := n.gradients()
	optimisers := [2]*network.Adam{network.NewAdam(n.target.Values), network.NewAdam(n.substitute.Values)}
	dropped := make([]bool, n.hidden)
	for epoch := range s.epochs {
		sum := 0.0
		for i, pick := range rng.Perm(len(examples)) {
			for j := range dropped {
				dropped[j] = rng.Float64() < dropoutRate
			}
			ex := examples[pick].sample(s.sample, rng)
			cosines, back := n.forward(ex, dropped)
			total, dCosines := loss(cosines, ex.labels)
			if sum += total; math.IsNaN(sum) || math.IsInf(sum, 0) {
				return nil, fmt.Errorf("the loss is %v in epoch %d: training has diverged, or a feature is not a number", sum, epoch+1)
			}
			back(dCosines, grad)
			if (i+1)%batchSize == 0 || i+1 == len(examples) {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				for k, adam := range optimisers {
					adam.StepRows(s.rate, i%batchSize+1, grad.both()[k], s.decay)
				}
			}
		}
		losses = append(losses, sum/float64(max(1, len(examples))))
		if epoch > 0 && math.Abs(losses[epoch]-losses[epoch-1]) < tolerance {
			break
		}
	}
	// What is scored must be what is saved.
	round32(n.target.Values)
	round32(n.substitute.Values)
	return losses, nil
}

func (n *towers) gradients() *towers {
	return &towers{n.shape, n.target.Gradient(n.letterRows()), n.substitute.Gradient(n.letterRows())}
}

// loss returns equation 3 summed over the candidates, and its gradient with
// respect to their cosines.
func loss(cosines, labels []float64) (total float64, gradient []float64) {
	if len(cosines) < 2 {
		return 0, make([]float64, len(cosines)) // P is 1 whatever the weights
	}
	p, sum := make([]float64, len(cosines)), 0.0
	for i, r := range cosines {
		p[i] = math.Exp(gamma * r) // |r| ≤ 1, so P stays clear of 0 and 1
		sum += p[i]
	}
	gradient = make([]float64, len(p))
	mean := 0.0
	for i, y := range labels {
		p[i] /= sum // equation 4
		total -= y*math.Log(p[i]) + (1-y)*math.Log1p(-p[i])
		gradient[i] = (p[i] - y) / (1 - p[i]) // P·∂loss/∂P
		mean += gradient[i]
	}
	for i := range gradient {
		gradient[i] = gamma * (gradient[i] - p[i]*mean)
	}
	return total, gradient
}

// sample returns the example with at most n of its spare candidates.
func (ex example) sample(n int, rng *rand.Rand) example {
	if ex.spare <= n {
		return ex
	}
	kept := len(ex.candidates) - ex.spare
	candidates := append(make([]term, 0, kept+n), ex.candidates[:kept]...)
	for _, i := range rng.Perm(ex.spare)[:n] {
		candidates = append(candidates, ex.candidates[kept+i])
	}
	ex.candidates, ex.labels = candidates, ex.labels[:kept+n]
	return ex
}
