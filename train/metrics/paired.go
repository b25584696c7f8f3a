package metrics

import (
	"math"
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

// A Difference says how far one system is ahead of another on the same rows.
type Difference struct {
	Mean     float64  `json:"mean"`
	P        float64  `json:"p"`        // of a two-sided paired t-test, which takes the rows as independent
	Interval Interval `json:"interval"` // by [MeanByWord], which does not
}

// Paired compares a with b, which have a value for each row.
func Paired(rows []gold.Row, a, b []float64, seed uint64) Difference {
	gaps, n := make([]float64, len(rows)), float64(len(rows))
	var sum, squares float64
	for i := range gaps {
		gaps[i] = a[i] - b[i]
		sum += gaps[i]
	}
	d := Difference{Mean: ratio(sum, n), P: 1, Interval: MeanByWord(rows, gaps, seed)}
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
