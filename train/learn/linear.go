package learn

import (
	"errors"
	"fmt"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// Linear is a model whose score is Bias plus the inner product of Weights and a row.
type Linear struct {
	Bias    float64   `json:"bias"`
	Weights []float64 `json:"weights"`
	Means   []float64 `json:"means"` // the average training row, from which an explanation measures
}

// Score implements Model.
func (m *Linear) Score(x []float64) float64 { return m.Bias + compute.Dot(m.Weights, x) }

// Validate reports whether a loaded model is safe to use on rows of so many features.
func (m *Linear) Validate(features int) error {
	switch {
	case m == nil:
		return errors.New("the linear model is missing")
	case len(m.Weights) != features || len(m.Means) != features:
		return fmt.Errorf("the linear model has %d weights and %d means for %d features", len(m.Weights), len(m.Means), features)
	case !finite(m.Bias) || !finite(m.Weights...) || !finite(m.Means...):
		return errors.New("the linear model has a number that is not finite")
	}
	return nil
}

// means returns the average row of checked data.
func (d Data) means() []float64 {
	means, total := make([]float64, d.width()), sum(d.W)
	for i, x := range d.X {
		compute.AddScaled(means, d.W[i]/total, x)
	}
	return means
}
