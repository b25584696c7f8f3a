package cwi

import (
	"fmt"
	"math"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// An Objective is the score that a threshold was chosen for.
type Objective string

// The objectives.
const (
	G Objective = "g" // accuracy and recall: flags most words that any reader finds hard
	F Objective = "f" // precision and recall: flags fewer, and is more often right
)

// A Prediction is a model's verdict on one word.
type Prediction struct {
	Complex bool    `json:"complex"`
	Score   float64 `json:"score"` // from 0 to 1, rising with complexity
}

// A Model judges a word in its sentence.
type Model interface {
	Predict(in gold.Instance, o Objective) (Prediction, error)
}

// Thresholds hold, for each objective, the highest document frequency (DF) that
// a complex word can have.
type Thresholds struct {
	G uint64 `json:"g"`
	F uint64 `json:"f"`
}

// A Rule is the paper's model. It is safe for concurrent use if its counts are.
type Rule struct {
	Thresholds Thresholds
	Counts     train.Counts
}

// Predict looks only at the word. Its score is 1 / (1 + ln(1 + DF)), which is
// not a probability.
func (r *Rule) Predict(in gold.Instance, o Objective) (Prediction, error) {
	df, err := documents(r.Counts, in.Word())
	if err != nil {
		return Prediction{}, err
	}
	threshold := r.Thresholds.G
	if o == F {
		threshold = r.Thresholds.F
	}
	return Prediction{df <= threshold, 1 / (1 + math.Log1p(float64(df)))}, nil
}

// documents returns a word's DF. What the corpus would have counted as several
// tokens, such as a phrase or "don't", has the DF of its rarest.
func documents(counts train.Counts, word string) (uint64, error) {
	w, err := counts.Word(word)
	if err != nil || w.DF > 0 {
		return w.DF, err
	}
	var rarest uint64
	for i, key := range train.RulesOf(counts).Words(word) {
		if key == w.Word && i == 0 {
			return 0, nil // and there is no need to look it up again
		}
		if w, err = counts.Word(key); err != nil {
			return 0, err
		}
		if i == 0 || w.DF < rarest {
			rarest = w.DF
		}
	}
	return rarest, nil
}

// Scores hold a model's results under each objective.
type Scores struct {
	Rows int                 `json:"rows"`
	G    metrics.LabelScores `json:"objective_g"`
	F    metrics.LabelScores `json:"objective_f"`
}

// Evaluate scores a model on the raw votes of rows.
func Evaluate(m Model, rows []gold.Row) (Scores, error) {
	return evaluate(rows, func(int) Model { return m })
}

// evaluate is Evaluate with a model for each row.
func evaluate(rows []gold.Row, model func(row int) Model) (Scores, error) {
	if err := checkLabelled(rows); err != nil {
		return Scores{}, err
	}
	g, f, err := verdicts(rows, model)
	if err != nil {
		return Scores{}, err
	}
	return Scores{len(rows), metrics.Labels(rows, g.Labels), metrics.Labels(rows, f.Labels)}, nil
}

func checkLabelled(rows []gold.Row) error {
	for i, row := range rows {
		if len(row.Labels) == 0 {
			return fmt.Errorf("complex word identification needs labels, 0 or 1, and row %d (%q) has none", i+1, row.Word())
		}
	}
	return nil
}
