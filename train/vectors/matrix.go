package vectors

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// A matrix is dense, with its rows in one allocation.
type matrix [][]float32

func newMatrix(rows, columns int) matrix {
	return slices.Collect(slices.Chunk(make([]float32, rows*columns), columns))
}

// eachRow calls do for each of n rows, in parallel.
func eachRow(ctx context.Context, n, workers int, do func(i int)) error {
	return compute.Ranges(ctx, n, 16, workers, func(from, to int) {
		for i := from; i < to; i++ {
			do(i)
		}
	})
}

func norm(v []float32) float64 { return math.Sqrt(compute.Dot32(v, v)) }

// normalise scales a vector to unit length, unless it is zero.
func normalise(v []float32) {
	if length := norm(v); length > 0 {
		for i, x := range v {
			v[i] = float32(float64(x) / length)
		}
	}
}

// eigen returns the eigenvalues of a positive semi-definite matrix, largest first, and
// their eigenvectors. It rotates pairs of rows until all are orthogonal (one-sided
// Jacobi), which leaves each row an eigenvector as long as its eigenvalue.
func eigen(m matrix) (values []float64, vectors [][]float64) {
	const maxSweeps = 30
	vectors = make([][]float64, len(m))
	for i, row := range m {
		for _, x := range row {
			vectors[i] = append(vectors[i], float64(x))
		}
	}
	for range maxSweeps {
		slices.SortStableFunc(vectors, func(a, b []float64) int { return cmp.Compare(compute.Dot(b, b), compute.Dot(a, a)) })
		if !sweep(vectors) {
			break
		}
	}
	for _, v := range vectors {
		length := math.Sqrt(compute.Dot(v, v))
		for k := range v {
			v[k] /= cmp.Or(length, 1)
		}
		values = append(values, length)
	}
	return values, vectors
}

// sweep makes each pair of rows orthogonal in turn, and reports whether any was not.
func sweep(rows [][]float64) (rotated bool) {
	for i, a := range rows {
		for _, b := range rows[i+1:] {
			var aa, ab, bb float64
			for k, x := range a {
				aa, ab, bb = aa+x*x, ab+x*b[k], bb+b[k]*b[k]
			}
			if ab*ab <= 1e-10*aa*bb {
				continue
			}
			sin, cos := math.Sincos(math.Atan(2*ab/(bb-aa)) / 2)
			for k, x := range a {
				a[k], b[k] = cos*x-sin*b[k], sin*x+cos*b[k]
			}
			rotated = true
		}
	}
	return rotated
}
