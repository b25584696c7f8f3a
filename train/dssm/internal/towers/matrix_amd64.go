//go:build !noasm

package towers

import "golang.org/x/sys/cpu"

// The assembly keeps so many columns of z in registers while it runs down x.
const strip = 16

func project(z, w []float64, x Vector) {
	if cpu.X86.HasAVX2 && len(z)%strip == 0 && len(x) > 0 {
		projectAVX2(z, w, x)
		return
	}
	projectGo(z, w, x)
}

func accumulate(dz, w []float64, x Vector) {
	if cpu.X86.HasAVX2 && len(dz)%strip == 0 && len(x) > 0 {
		accumulateAVX2(dz, w, x)
		return
	}
	accumulateGo(dz, w, x)
}

func projectDense(z, w []float64, x []float32) {
	if cpu.X86.HasAVX2 && len(z)%strip == 0 && len(x) > 0 {
		projectDenseAVX2(z, w[:len(x)*len(z)], x)
		return
	}
	projectDenseGo(z, w, x)
}

func accumulateDense(dz, w []float64, x []float32) {
	if cpu.X86.HasAVX2 && len(dz)%strip == 0 && len(x) > 0 {
		accumulateDenseAVX2(dz, w[:len(x)*len(dz)], x)
		return
	}
	accumulateDenseGo(dz, w, x)
}

//go:noescape
func projectAVX2(z, w []float64, x Vector)

//go:noescape
func accumulateAVX2(z, w []float64, x Vector)

//go:noescape
func projectDenseAVX2(z, w []float64, x []float32)

//go:noescape
func accumulateDenseAVX2(z, w []float64, x []float32)
