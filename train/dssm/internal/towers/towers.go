// Package towers is the DSSM's network: one tower reads the word in its sentence,
// another reads each candidate in the same place, and their cosine is the score.
// Equations cited are those of Pereira, Liu and Lee (2017).
//
// A tower is one matrix, with these rows:
//
//	Window × Buckets   letter trigrams, a block for each place in the window
//	Features + 1       the features, then the bias
//	Hidden             with a convolution only: the layer above its pooling
//
// Each layer's forward pass returns its backward pass as a function, which holds
// whatever the way back needs.
package towers

import (
	"math"
	"math/rand/v2"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// gamma sharpens the softmax over cosines (section 2.4).
const gamma = 10

// The ways in which a tower may read letters, as values of Shape.Window.
const (
	NoLetters   = 0
	Bag         = 1 // the whole sentence as one bag of trigrams
	Convolution = 3 // windows of three words, pooled
)

// A Shape gives the sizes of a tower.
type Shape struct {
	Window, Buckets, Features, Hidden int
}

func (s Shape) letterRows() int { return s.Window * s.Buckets }
func (s Shape) biasRow() int    { return s.letterRows() + s.Features }

// Rows returns the height of a tower's matrix.
func (s Shape) Rows() int {
	if s.Window == Convolution {
		return s.biasRow() + 1 + s.Hidden
	}
	return s.biasRow() + 1
}

// A Term is the word or a candidate.
type Term struct {
	Letters  Vector
	Features []float32 // nil stands for zeros
}

// A Context is the trigrams of a sentence without its word.
type Context struct {
	Bag           Vector   // of all its words
	Before, After []Vector // of each
}

// An Example is an instance as the network sees it.
type Example struct {
	Context    Context
	Target     Term
	Candidates []Term

	// For training:
	Labels []float64 // one for each candidate, from 0 to 1
	Spare  int       // so many of the last candidates, all labelled 0, are sampled from
}

// A Network holds the weights of both towers, row after row.
type Network struct {
	Shape
	Target, Substitute []float64
}

// New returns a network to train. Only the biases start at random, so training
// begins with a model that is linear in its inputs, and a trigram that it never
// meets has no say. A convolution also needs a little noise, for its windows to
// differ, and a layer above that lets their signal through.
func New(s Shape, rng *rand.Rand) *Network {
	n := &Network{s, make([]float64, s.Rows()*s.Hidden), make([]float64, s.Rows()*s.Hidden)}
	for _, t := range n.towers() {
		for j := range s.Hidden {
			t.row(s.biasRow())[j] = rng.NormFloat64()
		}
		if s.Window == Convolution {
			for i := range s.letterRows() * s.Hidden {
				t.w[i] = 1e-3 * rng.NormFloat64()
			}
			for j := range s.Hidden {
				t.row(s.biasRow() + 1 + j)[j] = 1
			}
		}
	}
	return n
}

func (n *Network) towers() [2]matrix {
	return [2]matrix{{d: n.Hidden, w: n.Target}, {d: n.Hidden, w: n.Substitute}}
}

// Cosines returns the score of each candidate.
func (n *Network) Cosines(ex Example) []float64 {
	cosines, _ := n.forward(ex, nil)
	return cosines
}

// A backward pass takes the gradient of a layer's output, with a row for each term,
// and adds that of the tower's weights to grad.
type backward func(dOut, grad matrix)

// forward applies equation 2. dropped marks the units that dropout removed, or is
// nil. The towers share it, since a unit is only compared with its twin; and a
// cosine needs no rescaling.
func (n *Network) forward(ex Example, dropped []bool) (cosines []float64, back func(dCosines []float64, grad [2]matrix)) {
	target, backTarget := n.read(n.towers()[0], ex.Context, []Term{ex.Target}, dropped)
	candidates, backCandidates := n.read(n.towers()[1], ex.Context, ex.Candidates, dropped)
	t := target.w
	_, tNorm := dotAndNorm(t, t)
	cosines, norms := make([]float64, len(ex.Candidates)), make([]float64, len(ex.Candidates))
	for i := range cosines {
		product, norm := dotAndNorm(candidates.row(i), t)
		cosines[i], norms[i] = product/(tNorm*norm), norm
	}
	return cosines, func(dCosines []float64, grad [2]matrix) {
		dTarget, dCandidates := zeros(1, n.Hidden), zeros(len(cosines), n.Hidden)
		for i, r := range cosines {
			dr, ds := dCosines[i], dCandidates.row(i)
			across, alongT, alongS := dr/(tNorm*norms[i]), dr*r/(tNorm*tNorm), dr*r/(norms[i]*norms[i])
			for j, s := range candidates.row(i) {
				dTarget.w[j] += across*s - alongT*t[j]
				ds[j] = across*t[j] - alongS*s // 0 for a dropped unit
			}
		}
		backTarget(dTarget, grad[0])
		backCandidates(dCandidates, grad[1])
	}
}

// read applies equation 1, for each term in the word's place.
func (n *Network) read(tower matrix, c Context, terms []Term, dropped []bool) (matrix, backward) {
	out := zeros(len(terms), n.Hidden)
	backLetters := func(_, _ matrix) {}
	switch n.Window {
	case Bag:
		backLetters = addBag(out, tower, c, terms)
	case Convolution:
		backLetters = n.addConvolution(out, tower, c, terms)
	}
	for i, term := range terms {
		z := out.row(i)
		compute.ProjectDense(z, tower.from(n.letterRows()).w, term.Features)
		for j, bias := range tower.row(n.biasRow()) {
			if dropped != nil && dropped[j] {
				z[j] = 0
			} else {
				z[j] = math.Tanh(z[j] + bias)
			}
		}
	}
	return out, func(dOut, grad matrix) {
		for i, y := range out.w {
			dOut.w[i] *= 1 - y*y
		}
		features := grad.from(n.letterRows())
		for f := range n.Features {
			features.touched[f] = true
		}
		for i, term := range terms {
			compute.AccumulateDense(dOut.row(i), features.w, term.Features)
			grad.accumulate(dOut.row(i), Vector{{Row: n.biasRow(), Value: 1}})
		}
		backLetters(dOut, grad)
	}
}

// addBag adds to z the projection of each term's whole sentence. The context is
// projected once for all of them.
func addBag(z, tower matrix, c Context, terms []Term) backward {
	context := make([]float64, z.d)
	tower.project(context, c.Bag)
	for i, term := range terms {
		compute.AddScaled(z.row(i), 1, context)
		tower.project(z.row(i), term.Letters)
	}
	return func(dz, grad matrix) {
		dContext := make([]float64, z.d)
		for i, term := range terms {
			grad.accumulate(dz.row(i), term.Letters)
			compute.AddScaled(dContext, 1, dz.row(i))
		}
		grad.accumulate(dContext, c.Bag)
	}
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
