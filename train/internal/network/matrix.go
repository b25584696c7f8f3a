package network

import "github.com/lexmill/lexmill/train/internal/compute"

// A Matrix is rows of one width, end to end. As a layer's weights, or their gradient,
// it has a row for each input and a column for each unit.
type Matrix struct {
	Width  int
	Values []float64

	touched []bool // of a gradient: which of its sparse rows may not be zero
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, width int) Matrix {
	return Matrix{Width: width, Values: make([]float64, rows*width)}
}

// Gradient returns room for the gradient of m. Its first so many rows are sparse: an
// example uses few of them, so it notes which, for [Adam.StepRows].
func (m Matrix) Gradient(sparse int) Matrix {
	return Matrix{m.Width, make([]float64, len(m.Values)), make([]bool, sparse)}
}

// Row returns row i, which shares m's memory.
func (m Matrix) Row(i int) []float64 { return m.Values[i*m.Width:][:m.Width] }

// From returns the rows from i onwards, which share m's memory.
func (m Matrix) From(i int) Matrix {
	return Matrix{m.Width, m.Values[i*m.Width:], m.touched[min(i, len(m.touched)):]}
}

// Project is the forward pass: it adds to z the units' sums for the input x.
func (m Matrix) Project(z []float64, x compute.Sparse) { compute.Project(z, m.Values, x) }

// Accumulate is the backward pass: it adds to a gradient what dz, that of the sums, implies.
func (m Matrix) Accumulate(dz []float64, x compute.Sparse) {
	for _, e := range x {
		if e.Row < len(m.touched) {
			m.touched[e.Row] = true
		}
	}
	compute.Accumulate(dz, m.Values, x)
}

// ProjectDense is Project for an x with a value for each row from the first.
func (m Matrix) ProjectDense(z []float64, x []float32) { compute.ProjectDense(z, m.Values, x) }

// AccumulateDense is the backward pass of ProjectDense, for rows that are not sparse.
func (m Matrix) AccumulateDense(dz []float64, x []float32) { compute.AccumulateDense(dz, m.Values, x) }
