//go:build !noasm

package learn

import "golang.org/x/sys/cpu"

func dot(a, b []float64) float64 {
	if b = prefix(b, len(a)); cpu.X86.HasAVX2 {
		return dotAVX2(a, b)
	}
	return dotGo(a, b)
}

func addScaled(y []float64, k float64, x []float64) {
	if y = prefix(y, len(x)); cpu.X86.HasAVX2 {
		addScaledAVX2(y, k, x)
		return
	}
	addScaledGo(y, k, x)
}

func nearer(distances *lanes, block []lanes, x []float32, bound float32) uint64 {
	if block = prefix(block, len(x)); cpu.X86.HasAVX2 {
		return nearerAVX2(distances, block, x, bound)
	}
	return nearerGo(distances, block, x, bound)
}

// prefix makes the bounds check that the assembly lacks.
func prefix[T any](s []T, n int) []T { return s[:n:len(s)] }

//go:noescape
func dotAVX2(a, b []float64) float64

//go:noescape
func addScaledAVX2(y []float64, k float64, x []float64)

//go:noescape
func nearerAVX2(distances *lanes, block []lanes, x []float32, bound float32) (below uint64)
