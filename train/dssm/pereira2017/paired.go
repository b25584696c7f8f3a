package pereira2017

import (
	"math"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// A Difference says how far one system is ahead of another on the same rows.
type Difference struct {
	Mean     float64          `json:"mean"`
	P        float64          `json:"p"`        // of a two-sided paired t-test, which takes the rows as independent
	Interval metrics.Interval `json:"interval"` // by [metrics.MeanByWord], which does not
}

// paired compares a with b, which have a value for each row.
func paired(rows []gold.Row, a, b []float64, seed uint64) Difference {
	gaps, n := make([]float64, len(rows)), float64(len(rows))
	var sum, squares float64
	for i := range gaps {
		gaps[i] = a[i] - b[i]
		sum += gaps[i]
	}
	d := Difference{Mean: sum / max(n, 1), P: 1, Interval: metrics.MeanByWord(rows, gaps, seed)}
	for _, gap := range gaps {
		squares += (gap - d.Mean) * (gap - d.Mean)
	}
	if len(rows) > 1 && d.Mean != 0 {
		d.P = studentTails(d.Mean/math.Sqrt(squares/(n-1)/n), len(rows)-1)
	}
	return d
}

// studentTails returns the chance that Student's t is further from zero than t is.
// For whole degrees of freedom it is a finite series in the cosine of
// atan(t/√freedom) (Abramowitz and Stegun, 26.7.3 and 26.7.4).
func studentTails(t float64, freedom int) float64 {
	angle := math.Atan(math.Abs(t) / math.Sqrt(float64(freedom)))
	sin, cos := math.Sincos(angle)
	odd := freedom % 2
	series, term := 0.0, math.Pow(cos, float64(odd))
	for power := odd; power < freedom; power += 2 {
		series += term
		term *= cos * cos * float64(power+1) / float64(power+2)
	}
	if odd == 1 {
		return max(0, 1-(angle+sin*series)*2/math.Pi)
	}
	return max(0, 1-sin*series)
}
