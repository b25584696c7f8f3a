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

// dot returns the inner product of a and the start of b.
func dot(a, b []float64) float64 {
	b = b[:len(a)]
	var s0, s1, s2, s3 float64
	for len(a) >= 4 && len(b) >= 4 {
		s0 += a[0] * b[0]
		s1 += a[1] * b[1]
		s2 += a[2] * b[2]
		s3 += a[3] * b[3]
		a, b = a[4:], b[4:]
	}
	for i, v := range a {
		s0 += v * b[i]
	}
	return (s0 + s2) + (s1 + s3)
}

// addScaled adds k times x to the start of y.
func addScaled(y []float64, k float64, x []float64) {
	y = y[:len(x)]
	for i, v := range x {
		y[i] += k * v
	}
}
