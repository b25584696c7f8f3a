//go:build !noasm

package vectors

import "golang.org/x/sys/cpu"

func blockDots(dots *[blockRows]int32, block []int8, query []int16) {
	if cpu.X86.HasAVX2 {
		blockDotsAVX2(dots, block, query)
	} else {
		blockDotsGo(dots, block, query)
	}
}

// blockDotsAVX2 is blockDotsGo. The query's length must be even and not 0, and
// the block blockRows times as long.
//
//go:noescape
func blockDotsAVX2(dots *[blockRows]int32, block []int8, query []int16)
