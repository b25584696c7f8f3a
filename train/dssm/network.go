package dssm

import (
	"math"
	"math/rand/v2"
)

// gamma sharpens the softmax over cosines (section 2.4).
const gamma = 10

// A vector is a sparse input: its rows may repeat, and then add up.
type vector []entry

type entry struct {
	row   int
	value float64
}

// An example is an instance as the network sees it. The target tower's input is
// context + target, and the substitute tower's is context + a candidate, so each
// tower projects the context once.
type example struct {
	context, target vector
	candidates      []vector
	labels          []float64 // for training: one for each candidate, from 0 to 1
}

// A tower is the matrix W of equation 1, with a row of width d for each input.
type tower struct {
	d int
	w []float64
}

func (t tower) row(i int) []float64 { return t.w[i*t.d:][:t.d] }

// project adds Wx to z.
func (t tower) project(z []float64, x vector) {
	for _, e := range x {
		addScaled(z, e.value, t.row(e.row))
	}
}

// accumulate adds to a tower of gradients what dz, the gradient of Wx, implies.
func (t tower) accumulate(dz []float64, x vector) {
	for _, e := range x {
		addScaled(t.row(e.row), e.value, dz)
	}
}

// A network holds the weights of both towers, or a number for each weight.
type network struct {
	target, substitute tower
}

func newNetwork(inputs, d int) network {
	return network{tower{d, make([]float64, inputs*d)}, tower{d, make([]float64, inputs*d)}}
}

func (n network) towers() [2]tower { return [2]tower{n.target, n.substitute} }

// A pass is one example's way through the network, kept for the way back.
type pass struct {
	target     []float64   // the target tower's output
	candidates [][]float64 // the substitute tower's
	cosines    []float64   // R(T, S), equation 2
}

// forward applies equations 1 and 2. keep is the dropout mask, a 1 for each
// unit in use, or nil for all. The towers share it, since a unit is only
// compared with its twin; and a cosine needs no rescaling.
func (n network) forward(ex example, keep []float64) pass {
	d := n.target.d
	activate := func(z []float64) {
		for j := range z {
			if keep != nil && keep[j] == 0 {
				z[j] = 0
			}
			z[j] = math.Tanh(z[j])
		}
	}
	p := pass{make([]float64, d), make([][]float64, len(ex.candidates)), make([]float64, len(ex.candidates))}
	n.target.project(p.target, ex.context)
	n.target.project(p.target, ex.target)
	activate(p.target)

	context := make([]float64, d)
	n.substitute.project(context, ex.context)
	for i, x := range ex.candidates {
		s := append([]float64(nil), context...)
		n.substitute.project(s, x)
		activate(s)
		p.candidates[i], p.cosines[i] = s, dot(p.target, s)/(norm(p.target)*norm(s))
	}
	return p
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

// backward returns an example's loss, and adds its gradient to grad.
func (n network) backward(ex example, keep []float64, grad network) float64 {
	p := n.forward(ex, keep)
	total, dCosines := loss(p.cosines, ex.labels)

	d := n.target.d
	dTarget, dContext, dz := make([]float64, d), make([]float64, d), make([]float64, d)
	t, tNorm := p.target, norm(p.target)
	for i, s := range p.candidates {
		sNorm, r, dr := norm(s), p.cosines[i], dCosines[i]
		across, alongT, alongS := dr/(tNorm*sNorm), dr*r/(tNorm*tNorm), dr*r/(sNorm*sNorm)
		for j := range d {
			dTarget[j] += (across*s[j] - alongT*t[j]) * (1 - t[j]*t[j])
			dz[j] = (across*t[j] - alongS*s[j]) * (1 - s[j]*s[j]) // 0 for a dropped unit
		}
		grad.substitute.accumulate(dz, ex.candidates[i])
		addScaled(dContext, 1, dz)
	}
	grad.substitute.accumulate(dContext, ex.context)
	grad.target.accumulate(dTarget, ex.context)
	grad.target.accumulate(dTarget, ex.target)
	return total
}

// dropout fills keep with a fresh mask.
func dropout(keep []float64, rate float64, rng *rand.Rand) {
	for j := range keep {
		keep[j] = 1
		if rng.Float64() < rate {
			keep[j] = 0
		}
	}
}

func addScaled(dst []float64, a float64, x []float64) {
	for j, v := range x[:len(dst)] {
		dst[j] += a * v
	}
}

func dot(x, y []float64) (sum float64) {
	for j, v := range x {
		sum += v * y[j]
	}
	return sum
}

// norm is never quite zero, so that a zero vector has a cosine of zero.
func norm(x []float64) float64 { return math.Sqrt(dot(x, x) + 1e-12) }
