package compute

// These kernels serve searches for nearest neighbours. Each compares a query with a block
// of rows at once. A block is stored dimension by dimension, so that each row has a lane
// of a register to itself and no sum crosses lanes.

// Lanes is one number for each row of a block in single precision.
type Lanes [64]float32

// Nearer sets the squared distances from x to the rows of a block, which has a Lanes for
// each dimension. It returns a bit for each distance that is below the bound.
func Nearer(distances *Lanes, block []Lanes, x []float32, bound float32) (below uint64) {
	if block = prefix(block, len(x)); hasAVX2 {
		return nearerAVX2(distances, block, x, bound)
	}
	return nearerGo(distances, block, x, bound)
}

func nearerGo(distances *Lanes, block []Lanes, x []float32, bound float32) (below uint64) {
	for i := 0; i < len(distances); i += 4 {
		var s0, s1, s2, s3 float32
		for f, v := range x {
			rows := block[f][i : i+4]
			d0, d1, d2, d3 := v-rows[0], v-rows[1], v-rows[2], v-rows[3]
			s0 += float32(d0 * d0)
			s1 += float32(d1 * d1)
			s2 += float32(d2 * d2)
			s3 += float32(d3 * d3)
		}
		distances[i], distances[i+1], distances[i+2], distances[i+3] = s0, s1, s2, s3
	}
	for i, d := range distances {
		if d < bound {
			below |= 1 << i
		}
	}
	return below
}

// BlockRows is the number of rows in a block of bytes.
const BlockRows = 32

// A BytePairs is two dimensions of each row of a block of bytes.
type BytePairs [BlockRows][2]int8

// BlockDots sets the inner products of a query, given two dimensions at a time, with the
// rows of a block.
func BlockDots(dots *[BlockRows]int32, block []BytePairs, query [][2]int16) {
	if block = prefix(block, len(query)); hasAVX2 {
		blockDotsAVX2(dots, block, query)
		return
	}
	blockDotsGo(dots, block, query)
}

func blockDotsGo(dots *[BlockRows]int32, block []BytePairs, query [][2]int16) {
	clear(dots[:])
	for j, q := range query {
		a, b, pairs := int32(q[0]), int32(q[1]), &block[j]
		for r := range dots {
			dots[r] += a*int32(pairs[r][0]) + b*int32(pairs[r][1])
		}
	}
}
