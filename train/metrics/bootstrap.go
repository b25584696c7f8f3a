package metrics

import (
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/tokenize"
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
	sentences := groups(rows, func(row gold.Row) string { return row.Sentence }, func(c *Confusion, i int) { c.Add(rows[i], predicted[i]) })
	random := rand.New(rand.NewPCG(seed, 0))
	g, f := make([]float64, resamples), make([]float64, resamples)
	for i := range resamples {
		var sum Confusion
		for range sentences {
			c := &sentences[random.IntN(len(sentences))]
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

// MeanByWord returns a percentile interval for the mean of a value of each row,
// from 1,000 resamples. The rows of one target word, in any of its forms, succeed
// or fail together, so they are drawn together.
func MeanByWord(rows []gold.Row, values []float64, seed uint64) Interval {
	type total struct{ sum, size float64 }
	words := groups(rows, func(row gold.Row) string { return tokenize.Lemma(gold.Key(row.Word())) }, func(t *total, i int) { t.sum, t.size = t.sum+values[i], t.size+1 })
	random, means := rand.New(rand.NewPCG(seed, 0)), make([]float64, resamples)
	for i := range means {
		var sum, size float64
		for range words {
			word := words[random.IntN(len(words))]
			sum, size = sum+word.sum, size+word.size
		}
		means[i] = ratio(sum, size)
	}
	return middle(means)
}

// groups returns a total for each key, in the order of their first rows.
func groups[T any](rows []gold.Row, key func(gold.Row) string, add func(total *T, row int)) (totals []T) {
	index := map[string]int{}
	for i, row := range rows {
		k := key(row)
		if _, seen := index[k]; !seen {
			index[k], totals = len(totals), append(totals, *new(T))
		}
		add(&totals[index[k]], i)
	}
	return totals
}

func middle(values []float64) Interval {
	slices.Sort(values)
	tail := len(values) / 40
	return Interval{values[tail], values[len(values)-1-tail]}
}
