package pereira2017

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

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
		t := math.Abs(d.Mean) / math.Sqrt(squares/(n-1)/n)
		d.P = 2 * distuv.StudentsT{Sigma: 1, Nu: n - 1}.Survival(t)
	}
	return d
}
