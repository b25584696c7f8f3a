package learn

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// Data is a training set.
type Data struct {
	X [][]float64 // finite features, as many in every row
	Y []float64   // each row's class, 0 or 1, or its share of class 1
	W []float64   // each row's weight; nil weighs every row 1
}

// A Model scores rows.
type Model interface {
	// Score rises with the evidence for class 1, which the model predicts when
	// the score is above 0. x must be as long as the training rows.
	Score(x []float64) float64
}

// A Learner is a Fit method, such as Forest{Seed: 1}.Fit.
type Learner func(context.Context, Data) (Model, error)

// Sigmoid turns log-odds into a probability. Logistic and GradientBoosting fit
// models whose scores are log-odds.
func Sigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// checked returns the rows of d that have some weight, with W filled in.
func (d Data) checked() (Data, error) {
	if len(d.Y) != len(d.X) {
		return Data{}, fmt.Errorf("%d rows have %d targets", len(d.X), len(d.Y))
	}
	if d.W == nil {
		d.W = slices.Repeat([]float64{1}, len(d.X))
	}
	if len(d.W) != len(d.X) {
		return Data{}, fmt.Errorf("%d rows have %d weights", len(d.X), len(d.W))
	}
	kept := Data{make([][]float64, 0, len(d.X)), make([]float64, 0, len(d.X)), make([]float64, 0, len(d.X))}
	for i, x := range d.X {
		y, w := d.Y[i], d.W[i]
		switch {
		case len(x) == 0:
			return Data{}, fmt.Errorf("row %d has no features", i)
		case len(x) != d.width():
			return Data{}, fmt.Errorf("row %d has %d features, but row 0 has %d", i, len(x), d.width())
		case !finite(compute.Dot(x, x)) && !finite(x...): // the first test is only quicker
			return Data{}, fmt.Errorf("row %d has a feature that is not finite: %v", i, x)
		case !finite(y) || y < 0 || y > 1:
			return Data{}, fmt.Errorf("row %d has target %v; want 0 to 1", i, y)
		case !finite(w) || w < 0:
			return Data{}, fmt.Errorf("row %d has weight %v; want 0 or more", i, w)
		case w > 0:
			kept.X, kept.Y, kept.W = append(kept.X, x), append(kept.Y, y), append(kept.W, w)
		}
	}
	if len(kept.X) == 0 {
		return Data{}, errors.New("no rows to learn from")
	}
	return kept, nil
}

func (d Data) width() int { return len(d.X[0]) }

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

var errOverflow = errors.New("the fit overflowed; scale the features or weights down")

func finite(values ...float64) bool {
	for _, v := range values {
		if !(math.Abs(v) <= math.MaxFloat64) {
			return false
		}
	}
	return true
}

func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// indices returns 0 to n-1.
func indices(n int) []int32 {
	all := make([]int32, n)
	for i := range all {
		all[i] = int32(i)
	}
	return all
}

// draw moves a random one of items[i:] to items[i], and returns it. Drawing at 0, 1,
// 2 and so on samples without replacement.
func draw(rng *rand.Rand, items []int32, i int) int32 {
	j := i + rng.IntN(len(items)-i)
	items[i], items[j] = items[j], items[i]
	return items[i]
}
