package learn

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/lexmill/lexmill/train/internal/compute"
)

func TestLogisticRecoversLogOddsFromShares(t *testing.T) {
	d := invent(1, 300, 30, false)
	m := must(Logistic{L2: 1e-9}.Fit(t.Context(), d))
	for _, x := range d.X[:5] {
		near(t, "the score", m.Score(x), truth(x), 1e-4)
	}
}

// No small move of any weight may lower the objective, even when the features are
// raw counts, repeat each other or separate the classes.
func TestSolversReachTheMinimum(t *testing.T) {
	d := invent(1, 200, 20, true)
	for _, x := range d.X {
		x[2] = math.Round(1e4 * math.Exp(2*x[2]))
		x[3], x[4] = x[2], 1e6+x[4]
	}
	separable := Data{X: d.X[:15], Y: d.Y[:15]}
	for _, d := range []Data{d, separable} {
		for name, c := range map[string]struct {
			m      *Linear
			biasL2 float64
			cost   func(margin float64) float64
		}{
			"logistic": {must(Logistic{}.Fit(t.Context(), d)), 1e-8, func(m float64) float64 { return -math.Log(Sigmoid(m)) }},
			"svm":      {must(SVM{}.Fit(t.Context(), d)), 1, func(m float64) float64 { return math.Pow(max(0, 1-m), 2) }},
		} {
			objective := func() float64 {
				total := (compute.Dot(c.m.Weights, c.m.Weights) + c.biasL2*c.m.Bias*c.m.Bias) / 2
				for i, x := range d.X {
					total += c.cost((2*d.Y[i] - 1) * c.m.Score(x))
				}
				return total
			}
			least := objective()
			for f, w := range c.m.Weights {
				for _, move := range []float64{-1e-3, 1e-3, -1e-8, 1e-8} {
					if c.m.Weights[f] = w + move; objective() < least-1e-8 {
						t.Errorf("%s: moving weight %d by %v lowers %v to %v", name, f, move, least, objective())
					}
				}
				c.m.Weights[f] = w
			}
		}
	}
}

func TestStandardisedIgnoresUnits(t *testing.T) {
	d, other := invent(1, 200, 3, true), invent(1, 200, 3, true)
	for _, x := range other.X {
		x[0], x[1] = 1000*x[0]+5e4, x[1]/1000
	}
	for _, fit := range []Learner{Standardised(SVM{}.Fit), Standardised(KNN{K: 5}.Fit)} {
		a, b := must(fit(t.Context(), d)), must(fit(t.Context(), other))
		for i := range d.X {
			near(t, "the score in other units", b.Score(other.X[i]), a.Score(d.X[i]), 1e-6)
		}
	}
}

func TestValidateRefuses(t *testing.T) {
	for name, m := range map[string]*Linear{
		"no model":        nil,
		"few weights":     {Weights: []float64{1}, Means: []float64{0, 0}},
		"no means":        {Weights: []float64{1, 1}},
		"infinite weight": {Weights: []float64{1, math.Inf(1)}, Means: []float64{0, 0}},
	} {
		if m.Validate(2) == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestLinearLearnersReportOverflow(t *testing.T) {
	d := Data{X: [][]float64{{1e308}, {-1e308}}, Y: []float64{0, 1}}
	for name, fit := range map[string]func(context.Context, Data) (*Linear, error){"logistic": Logistic{}.Fit, "svm": SVM{}.Fit, "sgd": SGD{}.Fit} {
		if m, err := fit(t.Context(), d); !errors.Is(err, errOverflow) {
			t.Errorf("%s: got %+v, %v", name, m, err)
		}
	}
}
