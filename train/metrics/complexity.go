package metrics

import (
	"encoding/json"

	"github.com/lexmill/lexmill/train/gold"
)

// BinaryScores are measured against each row's official label, as in CWI-2018.
type BinaryScores struct {
	Rows     int     `json:"rows"`
	MacroF1  float64 `json:"macro_f1"` // the mean of the F of complex and the F of simple
	Accuracy float64 `json:"accuracy"`
	AUC      float64 `json:"auc,omitempty"`
}

// ComplexityScores hold the measures that suit a kind of set, as far as the
// verdicts allow. The others are nil, or 0. As JSON they are what lexmill eval prints:
// one object, with the fields of Labels and Correlation directly in it.
type ComplexityScores struct {
	// With labels, on a Labelled set:
	Labels    *LabelScores
	Intervals *Intervals // by sentence

	// With labels, on a Counted set:
	Targets, Words *BinaryScores

	// With scores:
	Correlation *Correlation
	AUC         float64 // on the raw votes
}

// flatScores is the layout of ComplexityScores in JSON. It is a type apart because a
// field promoted from a nil pointer panics when read.
type flatScores struct {
	*LabelScores
	Intervals *Intervals    `json:"intervals,omitempty"`
	Targets   *BinaryScores `json:"all_targets,omitempty"`
	Words     *BinaryScores `json:"single_words,omitempty"`
	*Correlation
	AUC float64 `json:"auc,omitempty"`
}

// MarshalJSON implements [json.Marshaler].
func (s ComplexityScores) MarshalJSON() ([]byte, error) {
	return json.Marshal(flatScores{s.Labels, s.Intervals, s.Targets, s.Words, s.Correlation, s.AUC})
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *ComplexityScores) UnmarshalJSON(data []byte) error {
	var f flatScores
	err := json.Unmarshal(data, &f)
	*s = ComplexityScores{f.LabelScores, f.Intervals, f.Targets, f.Words, f.Correlation, f.AUC}
	return err
}

// Complexity scores a system's verdicts on a set about complexity.
func Complexity(set *gold.Set, v gold.Verdicts) ComplexityScores {
	var s ComplexityScores
	switch {
	case v.Labels == nil:
	case set.Kind == gold.Labelled:
		s.Labels = new(Labels(set.Rows, v.Labels))
		s.Intervals = new(Bootstrap(set.Rows, v.Labels, 0))
	case set.Kind == gold.Counted:
		s.Targets, s.Words = binary(set.Rows, v, true), binary(set.Rows, v, false)
	}
	if v.Scores != nil {
		s.Correlation, s.AUC = new(correlate(set.Rows, v.Scores)), AUC(set.Rows, v.Scores)
	}
	return s
}

func binary(rows []gold.Row, v gold.Verdicts, withPhrases bool) *BinaryScores {
	var (
		c        Confusion
		official []gold.Row // each with its label as the only vote
		scores   []float64
	)
	for i, row := range rows {
		if row.IsPhrase() && !withPhrases {
			continue
		}
		hard, _ := row.Label()
		row.Labels = []bool{hard}
		official = append(official, row)
		c.Add(row, v.Labels[i])
		if v.Scores != nil {
			scores = append(scores, v.Scores[i])
		}
	}
	hard := c.Scores()
	easy := Confusion{TruePositive: c.TrueNegative, FalsePositive: c.FalseNegative, FalseNegative: c.FalsePositive}.Scores()
	return &BinaryScores{len(official), (hard.F + easy.F) / 2, hard.Accuracy, AUC(official, scores)}
}
