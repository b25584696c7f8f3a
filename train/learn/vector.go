package learn

import "math"

func finite(values ...float64) bool {
	for _, v := range values {
		if !(math.Abs(v) <= math.MaxFloat64) {
			return false
		}
	}
	return true
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

// bit compiles to a flag, which spares hot loops a branch that cannot be predicted.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// The loops below have twins in assembly, which do the same operations in the same
// order, so that a model does not depend on whether the processor has AVX2. The
// conversions of products keep the compiler from fusing them with the additions.

// dotGo returns the inner product of a and the start of b.
func dotGo(a, b []float64) float64 {
	var s0, s1, s2, s3, s4, s5, s6, s7 float64
	for ; len(a) >= 8 && len(b) >= 8; a, b = a[8:], b[8:] {
		s0 += float64(a[0] * b[0])
		s1 += float64(a[1] * b[1])
		s2 += float64(a[2] * b[2])
		s3 += float64(a[3] * b[3])
		s4 += float64(a[4] * b[4])
		s5 += float64(a[5] * b[5])
		s6 += float64(a[6] * b[6])
		s7 += float64(a[7] * b[7])
	}
	total := ((s0 + s4) + (s2 + s6)) + ((s1 + s5) + (s3 + s7))
	for i, v := range a {
		total += float64(v * b[i])
	}
	return total
}

// addScaledGo adds k times x to the start of y.
func addScaledGo(y []float64, k float64, x []float64) {
	for i, v := range x {
		y[i] += float64(k * v)
	}
}

// lanes is one number for each row of a block.
type lanes [64]float32

// nearerGo sets the squared distances from x to a block of rows, given as a lanes for
// each of x's features. It returns a bit for each distance that is below the bound.
func nearerGo(distances *lanes, block []lanes, x []float32, bound float32) (below uint64) {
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
		below |= uint64(bit(d < bound)) << i
	}
	return below
}
