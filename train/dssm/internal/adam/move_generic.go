//go:build !amd64 || noasm

package adam

func move(f *factors, gradient, weights, start, mean, square []float64) {
	moveGo(f, gradient, weights, start, mean, square)
}
