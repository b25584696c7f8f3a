package lexmill

import (
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

// An Explanation says why a model gave a word its score.
type Explanation struct {
	Word       string      `json:"word"` // of a phrase, the word that decided its score
	Complexity float64     `json:"score"`
	Counts     []Frequency `json:"counts"`  // in all that the model consults
	Reasons    []Reason    `json:"reasons"` // strongest first
}

// A Frequency is a word's entry in a corpus or a frequency list.
type Frequency struct {
	Source string `json:"source"`
	TF     int64  `json:"tf"`
	DF     int64  `json:"df,omitempty"` // not every list has one
}

// A Reason is one thing that drove a score.
type Reason struct {
	Text string `json:"text"` // for people to read; its wording may change

	// Effect is what it added to the log-odds that the word is complex, against an
	// average word: above 0 is harder. A reader's own answer has ±10.
	Effect float64 `json:"effect"`
}

// explain returns nil unless explanations were asked for.
func (id *Identifier) explain(in gold.Instance) (*Explanation, error) {
	if !id.Explain {
		return nil, nil
	}
	e, err := cwi.Explain(id.marker.Model, in)
	if err != nil {
		return nil, err
	}
	why := &Explanation{Word: e.Word, Complexity: e.Score}
	for _, c := range e.Counts {
		why.Counts = append(why.Counts, Frequency{c.Source, int64(c.TF), int64(c.DF)})
	}
	for _, r := range e.Reasons {
		why.Reasons = append(why.Reasons, Reason(r))
	}
	return why, nil
}
