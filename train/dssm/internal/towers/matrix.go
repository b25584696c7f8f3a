package towers

import (
	"math"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// A Vector is a sparse input: its rows may repeat, and then add up.
type Vector = compute.Sparse

// An Entry is the value of one row.
type Entry = compute.Entry

// A matrix has a row of width d for each input: weights, or their gradients.
type matrix struct {
	d       int
	w       []float64
	touched []bool // of gradients: the rows that may not be zero
}

func (m matrix) row(i int) []float64 { return m.w[i*m.d:][:m.d] }

// from returns the rows from i onwards.
func (m matrix) from(i int) matrix {
	if m.w = m.w[i*m.d:]; m.touched != nil {
		m.touched = m.touched[i:]
	}
	return m
}

// project adds Wx to z.
func (m matrix) project(z []float64, x Vector) { compute.Project(z, m.w, x) }

// accumulate adds to a matrix of gradients what dz, the gradient of Wx, implies.
func (m matrix) accumulate(dz []float64, x Vector) {
	for _, e := range x {
		m.touched[e.Row] = true
	}
	compute.Accumulate(dz, m.w, x)
}

// zeros returns a matrix of n rows.
func zeros(n, d int) matrix { return matrix{d: d, w: make([]float64, n*d)} }

func dot(x, y []float64) (sum float64) {
	for j, v := range x {
		sum += v * y[j]
	}
	return sum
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
