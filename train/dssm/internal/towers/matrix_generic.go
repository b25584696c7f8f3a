//go:build !amd64 || noasm

package towers

func project(z, w []float64, x Vector)     { projectGo(z, w, x) }
func accumulate(dz, w []float64, x Vector) { accumulateGo(dz, w, x) }
