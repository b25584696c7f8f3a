//go:build !noasm

package adam

import "golang.org/x/sys/cpu"

// move takes slices of one length.
func move(f *factors, gradient, weights, start, mean, square []float64) {
	if cpu.X86.HasAVX2 && len(gradient)%4 == 0 {
		moveAVX2(f, gradient, weights, start, mean, square)
		return
	}
	moveGo(f, gradient, weights, start, mean, square)
}

//go:noescape
func moveAVX2(f *factors, gradient, weights, start, mean, square []float64)
