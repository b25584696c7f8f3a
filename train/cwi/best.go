package cwi

import (
	"hash/maphash"
	"math"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/learn"
)

// Cutoffs hold, for each objective, the lowest probability that a complex word
// can have.
type Cutoffs struct {
	G float64 `json:"g"`
	F float64 `json:"f"`
}

func (c Cutoffs) of(o Objective) float64 {
	if o == F {
		return c.F
	}
	return c.G
}

func (c Cutoffs) borderline() float64 { return (logit(c.G) + logit(c.F)) / 2 }

// Best is a logistic regression on what the resources say of a word. It is safe
// for concurrent use.
type Best struct {
	weights
	extractor *features.Extractor
	shift     float64 // added to the log-odds, for one reader
	recent    *recentWords
}

// weights are what training learns from the votes.
type weights struct {
	Linear *learn.Linear `json:"linear"`
	// Memory corrects the log-odds of the lemmas that annotators voted on.
	Memory  map[string]float64 `json:"memory"`
	Cutoffs Cutoffs            `json:"thresholds"`
}

func newBest(w weights, e *features.Extractor) *Best {
	return &Best{weights: w, extractor: e, recent: &recentWords{seed: maphash.MakeSeed()}}
}

// Predict looks only at the word's spelling. Its score is the probability that a
// reader finds the word complex. A phrase is as complex as its hardest word.
func (b *Best) Predict(in gold.Instance, o Objective) (Prediction, error) {
	j, err := b.judge(in.Word())
	if err != nil {
		return Prediction{}, err
	}
	p := j.probability(b.shift)
	return Prediction{p >= b.Cutoffs.of(o), p}, nil
}

// A judgement is what a model makes of a word, for the average reader.
type judgement struct {
	text, word string  // what was asked about, and its hardest word
	logOdds    float64 // that it is complex, if it is an ordinary word
	ordinary   float64 // the probability that it is one
}

func (j judgement) probability(shift float64) float64 {
	return j.ordinary * learn.Sigmoid(j.logOdds+shift)
}

// recentWords keeps the last judgement for each hash of a text. A judgement takes
// a dozen look-ups, and most words of a text have come before.
type recentWords struct {
	seed  maphash.Seed
	slots [1 << 15]atomic.Pointer[judgement]
}

func (b *Best) judge(text string) (judgement, error) {
	slot := &b.recent.slots[maphash.String(b.recent.seed, text)%uint64(len(b.recent.slots))]
	if j := slot.Load(); j != nil && j.text == text {
		return *j, nil
	}
	text = strings.Clone(text) // or the slot would keep its whole sentence alive
	hardest := judgement{text: text, word: text}
	for _, word := range wordsOf(text) {
		d, err := b.extractor.Describe(word)
		if err != nil {
			return judgement{}, err
		}
		j := judgement{text, word, b.Linear.Score(d.Values) + b.Memory[d.Lemma], ordinary(word, d)}
		if j.probability(0) > hardest.probability(0) {
			hardest = j
		}
	}
	slot.Store(&hardest)
	return hardest, nil
}

// wordsOf returns the tokens of a text in their own letter case, without its
// punctuation. Clitics such as the end of "don't" are left out, unless alone.
func wordsOf(text string) []string {
	if text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return []string{text}
	}
	var words []string
	var scanner tokenize.Scanner
	for scanner.Reset([]byte(text)); scanner.Scan(); {
		for _, token := range scanner.Sentence() {
			word := string(token.Text)
			if key := tokenize.Key(word); tokenize.IsWord(key) && key[0] != '\'' && key != "n't" {
				words = append(words, word)
			}
		}
	}
	return words
}

// exempt is how much of its complexity a word loses by being a name or a number.
// Readers do not expect to know a name, and seldom mark one. The rows of
// SemEval-2016 have too few to learn this from.
const exempt = 0.98

// ordinary returns the share of its complexity that a word keeps. One with a
// capital is a name about as often as the corpora capitalise it inside sentences.
func ordinary(word string, d features.Description) float64 {
	switch {
	case !strings.ContainsFunc(word, unicode.IsLetter):
		return 1 - exempt
	case strings.ContainsFunc(word, unicode.IsUpper):
		return 1 - exempt*d.Capitalised
	}
	return 1
}

func logit(p float64) float64 { return math.Log(p / (1 - p)) }
