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

//go:noescape
func projectAVX2(z, w []float64, x Vector)

//go:noescape
func accumulateAVX2(z, w []float64, x Vector)
