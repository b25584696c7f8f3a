//go:build !noasm

package vectors

import "golang.org/x/sys/cpu"

func addScaled(dst, src []float32, scale float32) {
	n := len(src) &^ 31
	if n == 0 || !cpu.X86.HasAVX {
		addScaledGo(dst, src, scale)
		return
	}
	_ = dst[n-1]
	addScaledAVX(&dst[0], &src[0], n, scale)
	addScaledGo(dst[n:], src[n:], scale)
}

// addScaledAVX needs n to be a positive multiple of 32.
//
//go:noescape
func addScaledAVX(dst, src *float32, n int, scale float32)
