package dssm

// One tower reads the word in its sentence, another reads each candidate in the same
// place, and their cosine is the score. A tower is one matrix, with these rows:
//
//	window × buckets   letter trigrams, a block for each place in the window
//	features + 1       the features, then the bias
//	hidden             with a convolution only: the layer above its pooling

import (
	"math"
	"math/rand/v2"

	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/internal/network"
)

// A shape gives the sizes of a tower.
type shape struct {
	window                    Letters
	buckets, features, hidden int
}

func (s shape) letterRows() int { return int(s.window) * s.buckets }
func (s shape) biasRow() int    { return s.letterRows() + s.features }

func (s shape) rows() int {
	if s.window == Convolution {
		return s.biasRow() + 1 + s.hidden
	}
	return s.biasRow() + 1
}

// towers holds the weights of both, or their gradients.
type towers struct {
	shape
	target, substitute network.Matrix
}

func (s shape) zeros() *towers {
	return &towers{s, network.NewMatrix(s.rows(), s.hidden), network.NewMatrix(s.rows(), s.hidden)}
}

// newTowers returns towers to train. Only the biases start at random, so training
// begins with a model that is linear in its inputs, and a trigram that it never
// meets has no say. A convolution also needs a little noise, for its windows to
// differ, and a layer above that lets their signal through.
func newTowers(s shape, rng *rand.Rand) *towers {
	n := s.zeros()
	for _, t := range n.both() {
		for j := range s.hidden {
			t.Row(s.biasRow())[j] = rng.NormFloat64()
		}
		if s.window == Convolution {
			for i := range s.letterRows() * s.hidden {
				t.Values[i] = 1e-3 * rng.NormFloat64()
			}
			for j := range s.hidden {
				t.Row(s.biasRow() + 1 + j)[j] = 1
			}
		}
	}
	return n
}

func (n *towers) both() [2]network.Matrix { return [2]network.Matrix{n.target, n.substitute} }

func (n *towers) clone() *towers {
	twin := n.zeros()
	copy(twin.target.Values, n.target.Values)
	copy(twin.substitute.Values, n.substitute.Values)
	return twin
}

// cosines returns the score of each candidate.
func (n *towers) cosines(ex example) []float64 {
	cosines, _ := n.forward(ex, nil)
	return cosines
}

// A backward pass takes the gradient of a layer's output, with a row for each term,
// and adds that of the tower's weights to grad.
type backward func(dOut, grad network.Matrix)

// forward applies equation 2. dropped marks the units that dropout removed, or is
// nil. The towers share it, since a unit is only compared with its twin; and a
// cosine needs no rescaling.
func (n *towers) forward(ex example, dropped []bool) (cosines []float64, back func(dCosines []float64, grad *towers)) {
	target, backTarget := n.read(n.target, ex.sentence, []term{ex.target}, dropped)
	candidates, backCandidates := n.read(n.substitute, ex.sentence, ex.candidates, dropped)
	t := target.Values
	_, tNorm := dotAndNorm(t, t)
	cosines, norms := make([]float64, len(ex.candidates)), make([]float64, len(ex.candidates))
	for i := range cosines {
		product, norm := dotAndNorm(candidates.Row(i), t)
		cosines[i], norms[i] = product/(tNorm*norm), norm
	}
	return cosines, func(dCosines []float64, grad *towers) {
		dTarget, dCandidates := network.NewMatrix(1, n.hidden), network.NewMatrix(len(cosines), n.hidden)
		for i, r := range cosines {
			dr, ds := dCosines[i], dCandidates.Row(i)
			across, alongT, alongS := dr/(tNorm*norms[i]), dr*r/(tNorm*tNorm), dr*r/(norms[i]*norms[i])
			for j, s := range candidates.Row(i) {
				dTarget.Values[j] += across*s - alongT*t[j]
				ds[j] = across*t[j] - alongS*s // 0 for a dropped unit
			}
		}
		backTarget(dTarget, grad.target)
		backCandidates(dCandidates, grad.substitute)
	}
}

// dotAndNorm returns x·y and the length of x, whose sums then overlap in time. The
// length is never quite zero, so that a zero vector has a cosine of zero.
func dotAndNorm(x, y []float64) (product, norm float64) {
	for j, v := range x {
		product += y[j] * v
		norm += v * v
	}
	return product, math.Sqrt(norm + 1e-12)
}

// read applies equation 1, for each term in the word's place.
func (n *towers) read(tower network.Matrix, c sentence, terms []term, dropped []bool) (network.Matrix, backward) {
	out := network.NewMatrix(len(terms), n.hidden)
	backLetters := func(_, _ network.Matrix) {}
	switch n.window {
	case Bag:
		backLetters = addBag(out, tower, c, terms)
	case Convolution:
		backLetters = n.addConvolution(out, tower, c, terms)
	}
	for i, t := range terms {
		z := out.Row(i)
		tower.From(n.letterRows()).ProjectDense(z, t.features)
		compute.AddScaled(z, 1, tower.Row(n.biasRow()))
		for j, gone := range dropped {
			if gone {
				z[j] = 0
			}
		}
	}
	network.Tanh.Apply(out.Values)
	return out, func(dOut, grad network.Matrix) {
		network.Tanh.Back(dOut.Values, out.Values)
		for i, t := range terms {
			grad.From(n.letterRows()).AccumulateDense(dOut.Row(i), t.features)
			compute.AddScaled(grad.Row(n.biasRow()), 1, dOut.Row(i))
		}
		backLetters(dOut, grad)
	}
}

// addBag adds to z the projection of each term's whole sentence. The context is
// projected once for all of them.
func addBag(z, tower network.Matrix, c sentence, terms []term) backward {
	context := make([]float64, z.Width)
	tower.Project(context, c.bag)
	for i, t := range terms {
		compute.AddScaled(z.Row(i), 1, context)
		tower.Project(z.Row(i), t.letters)
	}
	return func(dz, grad network.Matrix) {
		dContext := make([]float64, z.Width)
		for i, t := range terms {
			grad.Accumulate(dz.Row(i), t.letters)
			compute.AddScaled(dContext, 1, dz.Row(i))
		}
		grad.Accumulate(dContext, c.bag)
	}
}
