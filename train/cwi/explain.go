package cwi

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
)

// An Explanation says why a model gave a word its score.
type Explanation struct {
	Word    string   `json:"word"` // of a phrase, the word that decided its score
	Score   float64  `json:"score"`
	Counts  []Count  `json:"counts"`
	Reasons []Reason `json:"reasons"` // strongest first
}

// A Count is a word's entry in a corpus or a frequency list.
type Count struct {
	Source string `json:"source"`
	TF     uint64 `json:"tf"`
	DF     uint64 `json:"df,omitempty"` // not every list has one
}

// A Reason is one thing that drove a score.
type Reason struct {
	Text string `json:"text"`
	// Effect is what it added to the log-odds that the word is complex, against an
	// average word: above 0 is harder. A reader's own answer has ±10.
	Effect float64 `json:"effect"`
}

const (
	certain     = 10
	leastEffect = 0.05 // of a reason worth giving
)

// Explain accounts for the score that a [Rule] or a [Best], adapted or not, gives
// to an instance. It has the counts of all that the model consults.
func Explain(m Model, in gold.Instance) (Explanation, error) {
	explainer, ok := m.(explainer)
	if !ok {
		return Explanation{}, errors.New("only the models rule and best can be explained")
	}
	p, err := m.Predict(in, G)
	if err != nil {
		return Explanation{}, err
	}
	text := in.Word()
	if r, ok := m.(*reader); ok {
		text = r.widen(in)
	}
	e, err := explainer.explain(text)
	e.Score = p.Score
	slices.SortStableFunc(e.Reasons, func(a, b Reason) int { return cmp.Compare(math.Abs(b.Effect), math.Abs(a.Effect)) })
	return e, err
}

const (
	easyReason = "a word that beginners learn (CEFR A1 or A2), or like those that are"
	nameReason = "may be a name or a number"
)

type explainer interface {
	explain(text string) (Explanation, error)
}

// add gives a reason, if it mattered.
func (e *Explanation) add(effect float64, text string) {
	if math.Abs(effect) >= leastEffect {
		e.Reasons = append(e.Reasons, Reason{text, effect})
	}
}

func (r *Rule) explain(text string) (Explanation, error) {
	df, err := documents(r.Counts, text)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Word: text}
	for _, word := range append([]string{text}, wordsOf(text)...) {
		w, err := r.Counts.Word(word)
		if err != nil {
			return e, err
		}
		if e.Counts == nil || w.DF == df {
			e.Word, e.Counts = word, []Count{{train.SimpleCorpus, w.TF, w.DF}}
		}
		if w.DF == df && df > 0 {
			break
		}
	}
	t := r.Thresholds
	e.Reasons = []Reason{{
		fmt.Sprintf("in %d documents of the corpus simple; a simple word is in over %d (for G) or %d (for F)", df, t.G, t.F),
		r.logOdds(df) - r.logOdds(t.G),
	}}
	return e, nil
}

func (b *Best) explain(text string) (Explanation, error) {
	j, s, err := b.hardest(text)
	if err != nil {
		return Explanation{}, err
	}
	e, d := Explanation{Word: j.word}, s.described[0]
	for _, c := range d.Counts {
		e.Counts = append(e.Counts, Count(c))
	}
	for text, effect := range b.extractor.Reasons(d, b.Linear) {
		e.add(effect, text)
	}
	e.add(s.regression-b.Linear.Score(d.Values), fmt.Sprintf("a form of %q", s.forms[s.form].key))
	e.add(s.remembered, either(s.remembered > 0, "annotators found it harder than its counts suggest", "annotators found it easier than its counts suggest"))
	e.add(s.eased, easyReason)
	e.add(math.Log(j.ordinary), nameReason)
	return e, nil
}

func (r *reader) explain(text string) (Explanation, error) {
	word, _, err := r.hardest(text, G)
	if err != nil {
		return Explanation{}, err
	}
	e, err := r.rest.(explainer).explain(word)
	if hard, ok := r.says(word); ok {
		e.Word, e.Reasons = word, nil
		e.add(either[float64](hard, certain, -certain), "it, or a form of it, is listed as "+either(hard, "unknown", "known"))
	} else {
		e.add(r.shift, "many easy words are listed as unknown")
	}
	return e, err
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
