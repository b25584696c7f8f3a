package metrics

import "github.com/lexmill/lexmill/train/gold"

// BinaryScores are measured against each row's official label, as in CWI-2018.
type BinaryScores struct {
	Rows     int     `json:"rows"`
	MacroF1  float64 `json:"macro_f1"` // the mean of the F of complex and the F of simple
	Accuracy float64 `json:"accuracy"`
	AUC      float64 `json:"auc,omitempty"`
}

// ComplexityScores hold the measures that suit a kind of set, as far as the
// verdicts allow. The others are nil, so check LabelScores and Correlation before
// reading the fields that they promote.
type ComplexityScores struct {
	// With labels, on a Labelled set:
	*LabelScores
	Intervals *Intervals `json:"intervals,omitempty"` // by sentence

	// With labels, on a Counted set:
	Targets *BinaryScores `json:"all_targets,omitempty"`
	Words   *BinaryScores `json:"single_words,omitempty"`

	// With scores:
	*Correlation
	AUC float64 `json:"auc,omitempty"` // on the raw votes
}

// Complexity scores a system's verdicts on a set about complexity.
func Complexity(set *gold.Set, v gold.Verdicts) ComplexityScores {
	var s ComplexityScores
	switch {
	case v.Labels == nil:
	case set.Kind == gold.Labelled:
		s.LabelScores = new(Labels(set.Rows, v.Labels))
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
