package learn

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// A hessian is the exact second derivatives at one point, with what the steps since
// then have shown of their change.
type hessian struct {
	base    cholesky
	secants []secant
}

// A secant is a step, the change of gradient over it, and their inner product.
type secant struct {
	step, change []float64
	product      float64
}

func (h *hessian) correct(from, to point) {
	step, change := slices.Clone(to.weights), slices.Clone(to.gradient)
	compute.AddScaled(step, -1, from.weights)
	compute.AddScaled(change, -1, from.gradient)
	if product := compute.Dot(step, change); product > 0 {
		h.secants = append(h.secants, secant{step, change, product})
	}
}

// solve divides a gradient by h, by the two-loop recursion of L-BFGS.
func (h *hessian) solve(gradient []float64) []float64 {
	x, along := slices.Clone(gradient), make([]float64, len(h.secants))
	for i, s := range slices.Backward(h.secants) {
		along[i] = compute.Dot(s.step, x) / s.product
		compute.AddScaled(x, -along[i], s.change)
	}
	h.base.solve(x)
	for i, s := range h.secants {
		compute.AddScaled(x, along[i]-compute.Dot(s.change, x)/s.product, s.step)
	}
	return x
}

// cholesky is a lower triangle L, which stands for the matrix LLᵀ.
type cholesky [][]float64

// factorise overwrites the lower triangle of a positive definite matrix.
func factorise(h [][]float64) cholesky {
	for i, row := range h {
		for j := range i {
			row[j] = (row[j] - compute.Dot(row[:j], h[j])) / h[j][j]
		}
		// Rounding can cancel the pivot of a large feature that repeats another.
		row[i] = math.Sqrt(max(row[i]-compute.Dot(row[:i], row), 1e-13*row[i]))
	}
	return h
}

// solve divides x by LLᵀ, in place.
func (l cholesky) solve(x []float64) {
	for i, row := range l {
		x[i] = (x[i] - compute.Dot(row[:i], x)) / row[i]
	}
	for i, row := range slices.Backward(l) {
		x[i] /= row[i]
		compute.AddScaled(x, -x[i], row[:i])
	}
}
