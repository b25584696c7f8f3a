package towers

import "math"

// A Vector is a sparse input: its rows may repeat, and then add up.
type Vector []Entry

// An Entry is the value of one row.
type Entry struct {
	Row   int
	Value float64
}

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
func (m matrix) project(z []float64, x Vector) {
	m.check(z, x)
	project(z, m.w, x)
}

// accumulate adds to a matrix of gradients what dz, the gradient of Wx, implies.
func (m matrix) accumulate(dz []float64, x Vector) {
	m.check(dz, x)
	for _, e := range x {
		m.touched[e.Row] = true
	}
	accumulate(dz, m.w, x)
}

// check makes the bounds checks that the assembly lacks.
func (m matrix) check(z []float64, x Vector) {
	var last uint
	for _, e := range x {
		last = max(last, uint(e.Row))
	}
	if len(z) != m.d || len(x) > 0 && last >= uint(len(m.w)/m.d) {
		panic("towers: a vector does not fit its matrix")
	}
}

func projectGo(z, w []float64, x Vector) {
	for _, e := range x {
		addScaled(z, e.Value, w[e.Row*len(z):])
	}
}

func accumulateGo(dz, w []float64, x Vector) {
	for _, e := range x {
		addScaled(w[e.Row*len(dz):][:len(dz)], e.Value, dz)
	}
}

// projectDenseGo is projectGo for an x with a value for each row from the first.
func projectDenseGo(z, w []float64, x []float32) {
	for i, value := range x {
		addScaled(z, float64(value), w[i*len(z):])
	}
}

func accumulateDenseGo(dz, w []float64, x []float32) {
	for i, value := range x {
		addScaled(w[i*len(dz):][:len(dz)], float64(value), dz)
	}
}

// zeros returns a matrix of n rows.
func zeros(n, d int) matrix { return matrix{d: d, w: make([]float64, n*d)} }

func addScaled(dst []float64, a float64, x []float64) {
	for j, v := range x[:len(dst)] {
		dst[j] += float64(a * v) // never fused, so the assembly gives the same bits
	}
}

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
