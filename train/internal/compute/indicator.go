package compute

// Indicator is 1 if a condition holds, and 0 if not.
func Indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
