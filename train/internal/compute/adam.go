package compute

import "math"

// An AdamStep holds the numbers of one update by Adam (Kingma and Ba 2014).
type AdamStep struct {
	Share         float64 // scales the gradient
	Decay         float64 // an L2 penalty on the weights' distance from their start
	Rate          float64 // with the correction for bias in it
	Beta1, Fresh1 float64 // the shares of the old mean and of the gradient in the new mean
	Beta2, Fresh2 float64 // the same for their squares
	Epsilon       float64
}

// Move moves a weight against each gradient, and updates its running mean and mean square.
func (s *AdamStep) Move(gradient, weights, start, mean, square []float64) {
	n, done := len(gradient), 0
	weights, start, mean, square = prefix(weights, n), prefix(start, n), prefix(mean, n), prefix(square, n)
	if hasAVX2 {
		done = n &^ 3
		moveAVX2(s, gradient[:done], weights, start, mean, square)
	}
	if done < n {
		moveGo(s, gradient[done:], weights[done:], start[done:], mean[done:], square[done:])
	}
}

func moveGo(s *AdamStep, gradient, weights, start, mean, square []float64) {
	for i, g := range gradient {
		g = float64(s.Share*g) + float64(s.Decay*(weights[i]-start[i]))
		mean[i] = float64(s.Beta1*mean[i]) + float64(s.Fresh1*g)
		square[i] = float64(s.Beta2*square[i]) + float64(s.Fresh2*g*g)
		weights[i] -= s.Rate * mean[i] / (math.Sqrt(square[i]) + s.Epsilon)
	}
}
