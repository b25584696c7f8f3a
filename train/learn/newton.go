package learn

// Logistic regression and the linear SVM both minimise a smooth convex loss plus a
// ridge penalty. With features in the hundreds at most, Newton's method suits both:
// it needs a handful of steps and, unlike a gradient method, as few on raw counts
// as on standardised ones. Its cost lies in the Hessian, so with many features one
// Hessian serves for several steps, corrected in between as in L-BFGS.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// Logistic is logistic regression with an L2 penalty, solved to convergence.
// Its models score in log-odds.
type Logistic struct {
	L2 float64 // the penalty is L2/2 times the squared weights, against the summed loss; default 1
}

// Fit trains a model.
func (s Logistic) Fit(ctx context.Context, d Data) (*Linear, error) {
	if !finite(s.L2) || s.L2 < 0 {
		return nil, fmt.Errorf("the penalty is %v; want 0 or more", s.L2)
	}
	// The bias is all but free: its penalty only keeps it finite with a single class.
	return problem{loss: logLoss, l2: cmp.Or(s.L2, 1), biasL2: 1e-8}.solve(ctx, d)
}

// SVM is a linear support vector machine with squared hinge loss and a C of 1, solved
// to convergence. As in LIBLINEAR, the bias is penalised like a weight.
type SVM struct{}

// Fit trains a model.
func (SVM) Fit(ctx context.Context, d Data) (*Linear, error) {
	return problem{loss: squaredHinge, l2: 1, biasL2: 1}.solve(ctx, d)
}

// A loss gives the cost of a score for target y, and its first two derivatives.
type loss func(score, y float64) (cost, slope, curvature float64)

func logLoss(score, y float64) (cost, slope, curvature float64) {
	e := math.Exp(-math.Abs(score))
	p := 1 / (1 + e)
	curvature = e * p * p
	if score < 0 {
		p *= e
	}
	return max(score, 0) - y*score + math.Log(1+e), p - y, curvature
}

func squaredHinge(score, y float64) (cost, slope, curvature float64) {
	if short := 1 - score; short > 0 {
		cost, slope, curvature = y*short*short, -2*y*short, 2*y
	}
	if over, n := 1+score, 1-y; over > 0 {
		cost, slope, curvature = cost+n*over*over, slope+2*n*over, curvature+2*n
	}
	return cost, slope, curvature
}

type problem struct {
	loss       loss
	l2, biasL2 float64
}

// A point is a vector of weights, the bias last, with what is known there.
type point struct {
	weights, gradient []float64
	curvature         []float64 // of each row's weighted loss
	cost              float64
}

func (p problem) at(d Data, weights []float64) point {
	n := d.width()
	pt := point{weights: weights, gradient: make([]float64, n+1), curvature: make([]float64, len(d.X))}
	pt.cost = (p.l2*compute.Dot(weights[:n], weights) + p.biasL2*weights[n]*weights[n]) / 2
	compute.AddScaled(pt.gradient, p.l2, weights[:n])
	pt.gradient[n] = p.biasL2 * weights[n]
	for i, x := range d.X {
		cost, slope, curvature := p.loss(compute.Dot(x, weights)+weights[n], d.Y[i])
		pt.cost += d.W[i] * cost
		pt.curvature[i] = d.W[i] * curvature
		compute.AddScaled(pt.gradient, d.W[i]*slope, x)
		pt.gradient[n] += d.W[i] * slope
	}
	return pt
}

// hessian returns the objective's second derivatives.
func (p problem) hessian(d Data, curvature []float64) (*hessian, error) {
	const block = 128 // rows at a time, so that their columns stay in the cache
	n := d.width()
	exact := blas64.Symmetric{Uplo: blas.Lower, N: n + 1, Stride: n + 1, Data: make([]float64, (n+1)*(n+1))}
	h, columns := make([][]float64, n+1), make([][block]float64, n+1)
	for f := range h {
		h[f] = exact.Data[f*exact.Stride:][:f+1]
		h[f][f] = p.l2
	}
	h[n][n] = p.biasL2
	filled := 0
	for i, x := range d.X {
		if root := math.Sqrt(curvature[i]); root > 0 {
			for f, v := range x {
				columns[f][filled] = root * v
			}
			columns[n][filled] = root
			filled++
		}
		if filled == block || i == len(d.X)-1 {
			for f, row := range h {
				for g := range row {
					row[g] += compute.Dot(columns[f][:filled], columns[g][:])
				}
			}
			filled = 0
		}
	}
	return newHessian(exact)
}

func (p problem) solve(ctx context.Context, d Data) (*Linear, error) {
	const (
		maxHessians = 200
		tolerance   = 1e-12 // of the gain that a step promises, relative to the cost
	)
	d, err := d.checked()
	if err != nil {
		return nil, err
	}
	n := d.width()
	here := p.at(d, make([]float64, n+1))
	reuse := 1 + n/8 // as many steps as cost about one Hessian
	var h *hessian
	for i := range maxHessians * reuse {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i%reuse == 0 {
			if h, err = p.hessian(d, here.curvature); err != nil {
				return nil, err
			}
		}
		step := h.solve(here.gradient)
		promise := compute.Dot(step, here.gradient)
		if !finite(promise) {
			return nil, errOverflow
		}
		next, moved := here, false
		if promise > tolerance*here.cost {
			next, moved = p.descend(d, here, step, promise)
		}
		if !moved {
			return &Linear{Bias: here.weights[n], Weights: here.weights[:n], Means: d.means()}, nil
		}
		h.correct(here, next)
		here = next
	}
	return nil, errors.New("the fit did not converge; raise L2")
}

// descend halves a step until it keeps a part of its promise (Armijo's rule). It
// fails only when the gain is lost in rounding.
func (p problem) descend(d Data, from point, step []float64, promise float64) (point, bool) {
	for size := 1.0; size > 1e-10; size /= 2 {
		weights := slices.Clone(from.weights)
		compute.AddScaled(weights, -size, step)
		if to := p.at(d, weights); to.cost < from.cost-1e-4*size*promise {
			return to, true
		}
	}
	return from, false
}
