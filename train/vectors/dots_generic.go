//go:build !amd64 || noasm

package vectors

func blockDots(dots *[blockRows]int32, block []int8, query []int16) {
	blockDotsGo(dots, block, query)
}
