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
