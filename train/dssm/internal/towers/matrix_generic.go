//go:build !amd64 || noasm

package towers

func project(z, w []float64, x Vector)     { projectGo(z, w, x) }
func accumulate(dz, w []float64, x Vector) { accumulateGo(dz, w, x) }

func projectDense(z, w []float64, x []float32)     { projectDenseGo(z, w, x) }
func accumulateDense(dz, w []float64, x []float32) { accumulateDenseGo(dz, w, x) }
