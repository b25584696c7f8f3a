// Package scaling picks some of a generator's features, and brings them to one scale.
package scaling

import (
	"math"

	"github.com/lexmill/lexmill/train/substitute"
)

// spread is the standard deviation of a scaled feature. Chosen by
// cross-validation, in which anything from 0.1 to 1 does nearly as well.
const spread = 0.3

// A Scaling maps each feature x to (x - Mean) × Scale. The probability of an n-gram
// is mostly that of the words around the gap, so the word's own is first subtracted.
type Scaling struct {
	Names       []string
	Mean, Scale []float64
	Relative    []bool // whether the word's own is subtracted

	columns []int
}

// New returns a scaling of some columns of the named features, yet to be fitted.
func New(names []string, columns []int) Scaling {
	s := Scaling{Mean: make([]float64, len(columns)), Scale: make([]float64, len(columns)), columns: columns}
	for _, column := range columns {
		s.Names, s.Relative = append(s.Names, names[column]), append(s.Relative, substitute.Group(names[column]) == "ngram")
	}
	return s
}

// Fit sets Mean and Scale, to numbers that a float32 holds. features returns those
// of a list's candidates, and of its word.
func Fit[L any](s Scaling, lists []L, features func(L) (candidates [][]float64, own []float64)) {
	n, sums, squares := 0.0, make([]float64, len(s.columns)), make([]float64, len(s.columns))
	for _, l := range lists {
		candidates, own := features(l)
		for _, candidate := range candidates {
			n++
			for j := range s.columns {
				x := s.raw(j, candidate, own)
				sums[j], squares[j] = sums[j]+x, squares[j]+x*x
			}
		}
	}
	for j := range s.columns {
		mean, scale := sums[j]/max(n, 1), 0.0 // a constant feature is switched off
		if variance := squares[j]/max(n, 1) - mean*mean; variance > 1e-9 {
			scale = spread / math.Sqrt(variance)
		}
		s.Mean[j], s.Scale[j] = float64(float32(mean)), float64(float32(scale))
	}
}

func (s Scaling) raw(j int, features, own []float64) float64 {
	if s.Relative[j] {
		return features[s.columns[j]] - own[s.columns[j]]
	}
	return features[s.columns[j]]
}

// Apply returns a candidate's scaled features. own are those of the word itself.
func Apply[F float32 | float64](s Scaling, features, own []float64) []F {
	x := make([]F, len(s.columns))
	for j := range x {
		x[j] = F((s.raw(j, features, own) - s.Mean[j]) * s.Scale[j])
	}
	return x
}

// Pick returns the features that s scales, as they are.
func (s Scaling) Pick(features []float64) []float32 {
	x := make([]float32, len(s.columns))
	for j, column := range s.columns {
		x[j] = float32(features[column])
	}
	return x
}
