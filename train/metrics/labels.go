// Package metrics scores predictions against gold rows.
//
// Start with [Complexity] for a set that says how hard words are, and [Lists] or
// [Ranking] for one of substitutes. Package gold reads the sets.
//
// Predictions and rows are parallel slices, and too few predictions cause a panic.
// A ratio with nothing under the line is 0, so every score can be written as JSON.
package metrics

import "github.com/lexmill/lexmill/train/gold"

// A Confusion counts annotators' votes by what was predicted for their word.
// "Positive" means complex.
type Confusion struct {
	TruePositive  int `json:"true_positive"`
	FalsePositive int `json:"false_positive"`
	FalseNegative int `json:"false_negative"`
	TrueNegative  int `json:"true_negative"`
}

// LabelScores are the measures of SemEval-2016 task 11.
type LabelScores struct {
	Accuracy  float64 `json:"accuracy"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F         float64 `json:"f"` // the harmonic mean of precision and recall
	G         float64 `json:"g"` // the harmonic mean of accuracy and recall
	Confusion
}

// Scores returns the measures that follow from the counts.
func (c Confusion) Scores() LabelScores {
	s := LabelScores{
		Accuracy:  ratio(c.TruePositive+c.TrueNegative, c.TruePositive+c.FalsePositive+c.FalseNegative+c.TrueNegative),
		Precision: ratio(c.TruePositive, c.TruePositive+c.FalsePositive),
		Recall:    ratio(c.TruePositive, c.TruePositive+c.FalseNegative),
		Confusion: c,
	}
	s.F = ratio(2*s.Precision*s.Recall, s.Precision+s.Recall)
	s.G = ratio(2*s.Accuracy*s.Recall, s.Accuracy+s.Recall)
	return s
}

// Add counts a row's votes under what was predicted for it.
func (c *Confusion) Add(row gold.Row, predicted bool) {
	hard := row.Votes()
	easy := len(row.Labels) - hard
	if predicted {
		c.TruePositive += hard
		c.FalsePositive += easy
	} else {
		c.FalseNegative += hard
		c.TrueNegative += easy
	}
}

// Labels scores predictions on the raw votes: a row with twenty labels counts
// twenty times.
func Labels(rows []gold.Row, predicted []bool) LabelScores {
	var c Confusion
	for i, row := range rows {
		c.Add(row, predicted[i])
	}
	return c.Scores()
}

func ratio[T int | float64](a, b T) float64 {
	if b == 0 {
		return 0
	}
	return float64(a) / float64(b)
}
