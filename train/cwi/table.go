package cwi

import (
	"math"
	"strings"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/gold"
)

// An Entry is what a [Best] makes of a word in lower case.
type Entry struct {
	LogOdds float64
	Easy    bool // by its level
}

// Entry judges one word, for a [Table].
func (b *Best) Entry(key string) (Entry, error) {
	w, err := describeWord(b.extractor, b.forms(key))
	if err != nil {
		return Entry{}, err
	}
	s := b.weigh(w)
	return Entry{s.logOdds(), s.easy}, nil
}

// A Table is a [Best] without its resources: its entries for many words, worked out
// beforehand. It is safe for concurrent use if its look-ups are.
type Table struct {
	Settings
	Find func(word string) (_ Row, ok bool, _ error)

	shift float64 // added to the log-odds, for one reader
}

// Settings are what a [Table] needs of a [Best], besides entries.
type Settings struct {
	Cutoffs Cutoffs `json:"thresholds"`
	Exempt  float64 `json:"name_exemption"`
	Other   float64 `json:"other"` // the log-odds of a word that no resource has
}

// Settings returns the model's, for a [Table].
func (b *Best) Settings() (Settings, error) {
	other, err := b.Entry(unknownWord)
	return Settings{b.Cutoffs, b.Exempt, other.LogOdds}, err
}

// Predict is as [Best.Predict].
func (t *Table) Predict(in gold.Instance, o Objective) (Prediction, error) {
	j, err := t.judge(in.Word())
	p := j.probability(t.shift)
	return Prediction{p >= t.Cutoffs.of(o), p}, err
}

func (t *Table) judge(text string) (judgement, error) {
	j, _, err := t.hardest(text)
	return j, err
}

func (t *Table) borderline() float64 { return t.Cutoffs.borderline() }

func (t *Table) shifted(logOdds float64) Model {
	moved := *t
	moved.shift = logOdds
	return &moved
}

// A Row is all that a [Table] has on a word.
type Row struct {
	Entry
	Counts store.Word // in the corpus simple
}

func (t *Table) hardest(text string) (judgement, Row, error) {
	return hardestOf(text, func(word string) (judgement, Row, error) {
		r, err := t.Row(word)
		capitalised := features.CapitalisedShare(r.Counts.Capitalised, r.Counts.TF-r.Counts.Initial)
		return judgement{text, word, r.LogOdds, 1 - t.Exempt*nameShare(word, capitalised)}, r, err
	})
}

// Row returns a word's row. One that has none has no counts, and a borrowed entry.
func (t *Table) Row(word string) (Row, error) {
	r, ok, err := t.Find(word)
	if !ok && err == nil {
		r.Entry, err = t.borrow(word)
	}
	return r, err
}

// borrow returns the entry of another of a word's forms, or else of its hardest part
// between hyphens.
func (t *Table) borrow(word string) (Entry, error) {
	least, found := Entry{LogOdds: t.Other}, false
	for _, f := range formsOf(word)[1:] {
		r, ok, err := t.Find(f.key)
		if err != nil {
			return Entry{}, err
		}
		if ok && (!found || r.LogOdds < least.LogOdds) {
			least, found = r.Entry, true
		}
	}
	parts := strings.FieldsFunc(word, func(r rune) bool { return r == '-' })
	if found || len(parts) < 2 {
		return least, nil
	}
	most := Entry{LogOdds: math.Inf(-1)}
	for _, part := range parts {
		r, err := t.Row(part)
		if err != nil {
			return Entry{}, err
		}
		most.LogOdds = max(most.LogOdds, r.LogOdds)
	}
	return most, nil
}

func (t *Table) explain(text string) (Explanation, error) {
	j, r, err := t.hardest(text)
	if err != nil {
		return Explanation{}, err
	}
	reason := "its counts in writing and speech, its rating and its spelling, as the default build weighs them"
	if r.Easy {
		reason = easyReason
	}
	e := Explanation{Word: j.word, Counts: []Count{{train.SimpleCorpus, r.Counts.TF, r.Counts.DF}}}
	e.Reasons = []Reason{{reason, r.LogOdds - logit(t.Cutoffs.G)}}
	e.add(math.Log(j.ordinary), nameReason)
	return e, nil
}
