package metrics

import (
	"math/rand/v2"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

// Hits returns 1 for each row whose list makes a correct change, and 0 for the
// others. Their mean is the accuracy of [Substitution].
func Hits(rows []gold.Row, lists [][]string) []float64 {
	hits := make([]float64, len(rows))
	for i := range rows {
		hits[i] = Substitution(rows[i:i+1], lists[i:i+1]).Accuracy
	}
	return hits
}

// MeanByWord returns a percentile interval for the mean of a value of each row,
// from 1,000 resamples. The rows of one target word, in any of its forms, succeed
// or fail together, so they are drawn together.
func MeanByWord(rows []gold.Row, values []float64, seed uint64) Interval {
	var sums, sizes []float64
	index := map[string]int{}
	for i, row := range rows {
		lemma := tokenize.Lemma(gold.Key(row.Word()))
		if _, seen := index[lemma]; !seen {
			index[lemma], sums, sizes = len(sums), append(sums, 0), append(sizes, 0)
		}
		sums[index[lemma]] += values[i]
		sizes[index[lemma]]++
	}
	random, means := rand.New(rand.NewPCG(seed, 0)), make([]float64, resamples)
	for i := range means {
		var sum, size float64
		for range sums {
			word := random.IntN(len(sums))
			sum, size = sum+sums[word], size+sizes[word]
		}
		means[i] = ratio(sum, size)
	}
	return middle(means)
}
