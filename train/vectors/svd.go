package vectors

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// The truncated SVD of the sparse matrix A is found by subspace iteration from a random
// start (Halko, Martinsson and Tropp 2011). Each pass multiplies a basis of the contexts
// by AᵀA, which turns it towards the leading right singular vectors.

const (
	// fitWords is the number of rows that shape the basis. Rarer words, whose rows are
	// mostly noise, are only projected on to it.
	fitWords = 20_000
	passes   = 2

	// maxParts bounds the workers of a transposed product, as each scans all of A.
	maxParts = 8
)

// reduce returns the rows of U√Σ for a's dim largest singular values, at unit length.
func reduce(ctx context.Context, a [][]cell, columns, dim int, opts Options) (matrix, error) {
	out, basis := newMatrix(len(a), dim), newMatrix(columns, dim)
	fit := a[:min(len(a), fitWords)]
	rng := rand.New(rand.NewPCG(opts.Seed, 0))
	for _, row := range out[:len(fit)] {
		for k := range row {
			row[k] = rng.Float32() - 0.5
		}
	}
	for pass := range passes + 1 {
		if err := multiplyTransposed(ctx, basis, fit, out, opts.Workers); err != nil {
			return nil, err
		}
		if pass > 0 {
			if err := orthonormalise(ctx, basis, opts.Workers); err != nil {
				return nil, err
			}
		}
		rows := fit
		if pass == passes {
			rows = a
		}
		if err := multiply(ctx, out, rows, basis, opts.Workers); err != nil {
			return nil, err
		}
	}

	// Now out is UΣ, so its columns' lengths are the singular values.
	scale := make([]float64, dim)
	for _, row := range out[:len(fit)] {
		for k, x := range row {
			scale[k] += float64(x * x)
		}
	}
	for k, squares := range scale {
		if squares > 0 {
			scale[k] = math.Pow(squares, -0.25)
		}
	}
	return out, eachRow(ctx, len(out), opts.Workers, func(i int) {
		for k := range out[i] {
			out[i][k] *= float32(scale[k])
		}
		normalise(out[i])
	})
}

// multiply sets the first rows of dst to a times m.
func multiply(ctx context.Context, dst matrix, a [][]cell, m matrix, workers int) error {
	return eachRow(ctx, len(a), workers, func(i int) {
		clear(dst[i])
		for _, cell := range a[i] {
			compute.AddScaled32(dst[i], cell.value(), m[cell.column])
		}
	})
}

// multiplyTransposed sets dst to aᵀ times m. Each row of dst belongs to one worker, so its
// terms are added in the order of a's rows however many workers there are.
func multiplyTransposed(ctx context.Context, dst matrix, a [][]cell, m matrix, workers int) error {
	parts := min(compute.Workers(workers), maxParts)
	owner := make([]uint8, len(dst))
	for i, row := range dst {
		clear(row)
		owner[i] = uint8(i / slots % parts)
	}
	return compute.Each(ctx, parts, parts, func(ctx context.Context, part int) error {
		for i := 0; i < len(a) && ctx.Err() == nil; i++ {
			for _, cell := range a[i] {
				if int(owner[cell.column]) == part {
					compute.AddScaled32(dst[cell.column], cell.value(), m[i])
				}
			}
		}
		return nil
	})
}

// orthonormalise replaces m by its left singular vectors: it becomes mWΛ^-½, where
// mᵀm = WΛWᵀ. Directions that m all but lacks become zero.
func orthonormalise(ctx context.Context, m matrix, workers int) error {
	dim := len(m[0])
	gram := newMatrix(dim, dim)
	err := compute.Ranges(ctx, dim, 32, workers, func(from, to int) {
		for _, row := range m {
			for k := from; k < to; k++ {
				compute.AddScaled32(gram[k], row[k], row)
			}
		}
	})
	if err != nil {
		return err
	}
	values, vectors, err := eigen(gram)
	if err != nil {
		return err
	}
	turn := newMatrix(dim, dim)
	for j, value := range values {
		if value <= values[0]*1e-10 {
			break
		}
		for k, x := range vectors[j] {
			turn[k][j] = float32(x / math.Sqrt(value))
		}
	}
	return eachRow(ctx, len(m), workers, func(i int) {
		var old [maxTrainedDim]float32
		copy(old[:], m[i])
		clear(m[i])
		for k, x := range old[:dim] {
			compute.AddScaled32(m[i], x, turn[k])
		}
	})
}

// eigen returns the eigenvalues of a positive semi-definite matrix, largest first, and
// their eigenvectors. They are found as singular values, because rounding makes the
// smallest of a real corpus negative, and their directions must not be lost. So that the
// sign of a vector is not the solver's choice, its entry furthest from zero is positive.
func eigen(m matrix) (values []float64, vectors [][]float64, err error) {
	dense := mat.NewDense(len(m), len(m), nil)
	dense.Apply(func(i, j int, _ float64) float64 { return float64(m[i][j]) }, dense)
	var svd mat.SVD
	if !svd.Factorize(dense, mat.SVDThinU) {
		return nil, nil, errors.New("the decomposition of the word vectors did not converge")
	}
	svd.UTo(dense)
	for j := range m {
		v := mat.Col(nil, j, dense)
		if floats.Max(v) < -floats.Min(v) {
			floats.Scale(-1, v)
		}
		vectors = append(vectors, v)
	}
	return svd.Values(nil), vectors, nil
}
