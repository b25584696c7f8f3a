package learn

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// A hessian is the exact second derivatives at one point, with what the steps since
// then have shown of their change.
type hessian struct {
	root    blas64.Triangular // L, where the exact ones are LLᵀ
	secants []secant
}

// newHessian factorises the exact derivatives. Rounding can cancel the pivot of a large
// feature that repeats another, so the diagonal is raised by as little as will do.
func newHessian(exact blas64.Symmetric) (*hessian, error) {
	for raise := 1e-13; raise < 1 && finite(exact.Data...); raise *= 100 {
		raised := exact
		raised.Data = slices.Clone(exact.Data)
		for i := range exact.N {
			raised.Data[i*exact.Stride+i] *= 1 + raise
		}
		if root, ok := lapack64.Potrf(raised); ok {
			return &hessian{root: root}, nil
		}
	}
	return nil, errOverflow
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
	vector := blas64.Vector{N: len(x), Data: x, Inc: 1}
	blas64.Trsv(blas.NoTrans, h.root, vector)
	blas64.Trsv(blas.Trans, h.root, vector)
	for i, s := range h.secants {
		compute.AddScaled(x, along[i]-compute.Dot(s.change, x)/s.product, s.step)
	}
	return x
}
