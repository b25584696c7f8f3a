package metrics

import (
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
)

const resamples = 1000

// An Interval holds the middle 95% of a score's values over resamples.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Intervals say how far G and F depend on the choice of rows.
type Intervals struct {
	G Interval `json:"g"`
	F Interval `json:"f"`
}

// Bootstrap returns percentile intervals for the scores of [Labels], from 1,000
// resamples. The rows of a sentence are drawn together: in CWI-2016's test set one
// reader judged a whole sentence, so the errors within one are not independent.
func Bootstrap(rows []gold.Row, predicted []bool, seed uint64) Intervals {
	var groups []Confusion
	index := map[string]int{}
	for i, row := range rows {
		key := row.Sentence
		if _, seen := index[key]; !seen {
			index[key], groups = len(groups), append(groups, Confusion{})
		}
		groups[index[key]].Add(row, predicted[i])
	}
	random := rand.New(rand.NewPCG(seed, 0))
	g, f := make([]float64, resamples), make([]float64, resamples)
	for i := range resamples {
		var sum Confusion
		for range groups {
			c := &groups[random.IntN(len(groups))]
			sum.TruePositive += c.TruePositive
			sum.FalsePositive += c.FalsePositive
			sum.FalseNegative += c.FalseNegative
			sum.TrueNegative += c.TrueNegative
		}
		s := sum.Scores()
		g[i], f[i] = s.G, s.F
	}
	return Intervals{middle(g), middle(f)}
}

func middle(values []float64) Interval {
	slices.Sort(values)
	tail := len(values) / 40
	return Interval{values[tail], values[len(values)-1-tail]}
}
