//go:build !amd64 || noasm

package learn

func dot(a, b []float64) float64 { return dotGo(a, b) }

func addScaled(y []float64, k float64, x []float64) { addScaledGo(y, k, x) }

func nearer(distances *lanes, block []lanes, x []float32, bound float32) uint64 {
	return nearerGo(distances, block, x, bound)
}
