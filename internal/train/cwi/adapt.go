package cwi

// Readers mostly agree on which words are harder, and differ in where they give
// up. So a reader is one number, added to the log-odds of every word: its mean,
// given their answers and a prior under which half of all readers are close to the
// average. A few surprising answers then move a reader a little, and many a lot.
//
// That takes the lists for a fair sample of a text, and people's lists may be
// anything: a whole course's vocabulary, or only the words that they looked up. So
// long lists count as no more than maxAnswers, the shift is bounded, and unknown
// words with no known ones say only how easy a word can be and still be unknown.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/train/learn"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

// The rule as a logistic regression, fitted to SemEval-2016's training votes.
const (
	ruleSlope  = 0.55 // the fall in log-odds as ln(1 + DF) rises by 1
	ruleCutoff = 0.05 // the probability at the threshold for G
)

// These are assumptions, because no gold set follows one reader from word to word.
const (
	closeDeviation = 0.15 // of the shifts of readers close to the average
	farDeviation   = 1.2  // and of the rest
	maxShift       = 2.5  // twelve times the odds
	maxAnswers     = 100
)

// maxJudged bounds the words of one list that are looked up.
const maxJudged = 500

// An adjustable model can be moved to suit a reader.
type adjustable interface {
	Model
	judge(text string) (judgement, error)
	// borderline returns the log-odds halfway between the thresholds.
	borderline() float64
	shifted(logOdds float64) Model
}

func (b *Best) borderline() float64 { return b.Cutoffs.borderline() }

func (b *Best) shifted(logOdds float64) Model {
	moved := *b
	moved.shift = logOdds
	return &moved
}

func (r *Rule) logOdds(df uint64) float64 {
	return logit(ruleCutoff) - ruleSlope*(math.Log1p(float64(df))-math.Log1p(float64(r.Thresholds.G)))
}

func (r *Rule) judge(text string) (judgement, error) {
	df, err := documents(r.Counts, text)
	return judgement{text, text, r.logOdds(df), 1}, err
}

func (r *Rule) borderline() float64 {
	return (r.logOdds(r.Thresholds.G) + r.logOdds(r.Thresholds.F)) / 2
}

func (r *Rule) shifted(logOdds float64) Model {
	move := func(df uint64) uint64 {
		return uint64(min(max(math.Round((1+float64(df))*math.Exp(logOdds/ruleSlope))-1, 0), math.MaxInt64))
	}
	moved := *r
	moved.Thresholds = Thresholds{move(r.Thresholds.G), move(r.Thresholds.F)}
	return &moved
}

// Adapt returns a [Rule] or a [Best] as it suits one reader, who knows some words
// and not others. These score 0 and 1, as do their other inflections unless the
// lists disagree about them. Every other word shifts by what the lists say of the
// reader: the probabilities of a Best move, and the thresholds of a Rule.
func Adapt(m Model, known, unknown []string) (Model, error) {
	base, ok := m.(adjustable)
	if !ok {
		return nil, errors.New("only the models rule and best can be adapted to a reader, and only once")
	}
	r := &reader{listed: map[string]bool{}, lemmas: map[string]forms{}}
	var answers []answer
	for i, list := range [][]string{known, unknown} {
		keys, err := r.note(list, i == 1)
		if err != nil {
			return nil, err
		}
		// A long list is judged by an even sample, which stands for all of it.
		step := 1 + len(keys)/maxJudged
		for k := 0; k < len(keys); k += step {
			j, err := base.judge(keys[k])
			if err != nil {
				return nil, err
			}
			answers = append(answers, answer{j.logOdds, float64(i), float64(step) * j.ordinary})
		}
	}
	r.shift = readerShift(answers, base.borderline())
	r.rest = base.shifted(r.shift)
	return r, nil
}

// forms says which lists have a form of a lemma.
type forms struct{ known, unknown bool }

// A reader is an adapted model.
type reader struct {
	listed map[string]bool // by key: whether it is unknown
	lemmas map[string]forms
	shift  float64
	rest   Model
}

// note records one of the reader's lists, and returns its distinct keys.
func (r *reader) note(list []string, hard bool) (keys []string, _ error) {
	for _, word := range list {
		key := listKey(word)
		if earlier, seen := r.listed[key]; seen && earlier != hard {
			return nil, fmt.Errorf("%q is listed as both known and unknown", strings.TrimSpace(word))
		} else if seen || key == "" {
			continue
		}
		r.listed[key], keys = hard, append(keys, key)
		lemma := tokenize.Lemma(key)
		f := r.lemmas[lemma]
		r.lemmas[lemma] = forms{known: f.known || !hard, unknown: f.unknown || hard}
	}
	return keys, nil
}

// listKey ignores letter case, so a capital in a list does not make a name, and the
// punctuation that comes with a word copied from the end of a sentence.
func listKey(word string) string { return strings.TrimRight(gold.Key(word), ".!?") }

// says returns the reader's answer about a word or phrase, if there is one.
func (r *reader) says(text string) (hard, ok bool) {
	key := listKey(text)
	if hard, ok = r.listed[key]; ok {
		return hard, true
	}
	lemma := tokenize.Lemma(key)
	if hard, ok = r.listed[lemma]; ok {
		return hard, true
	}
	f := r.lemmas[lemma]
	return f.unknown, f.known != f.unknown
}

func (r *reader) Predict(in gold.Instance, o Objective) (Prediction, error) {
	_, p, err := r.hardest(in.Word(), o)
	return p, err
}

// hardest returns the part of a text that decides its score: all of it if the
// reader listed it, and otherwise one word.
func (r *reader) hardest(text string, o Objective) (word string, p Prediction, err error) {
	words := wordsOf(text)
	if _, ok := r.says(text); ok || len(words) == 0 {
		words = []string{text}
	}
	for i, w := range words {
		var q Prediction
		if hard, ok := r.says(w); hard && ok {
			return w, Prediction{true, 1}, nil
		} else if !ok {
			if q, err = r.rest.Predict(gold.Instance{Sentence: w, End: len(w)}, o); err != nil {
				return "", Prediction{}, err
			}
		}
		if i == 0 || q.Score > p.Score {
			word, p = w, q
		}
	}
	return word, p, nil
}

// An answer compares a word's log-odds with the share of its readers who found it
// complex.
type answer struct{ logOdds, hard, weight float64 }

// readerShift returns what to add to log-odds for a reader who gave the answers.
func readerShift(answers []answer, borderline float64) float64 {
	var total, known, easiness float64
	for _, a := range answers {
		total += a.weight
		known += a.weight * (1 - a.hard)
		easiness += a.weight * (borderline - a.logOdds)
	}
	if known == 0 {
		// Their mean, shrunk as if two more had been on the borderline.
		return min(max(easiness/(total+2), 0), maxShift)
	}
	const steps = 25 // on each side of 0
	var logPosterior [2*steps + 1]float64
	shiftAt := func(i int) float64 { return maxShift * float64(i-steps) / steps }
	for i := range logPosterior {
		shift := shiftAt(i)
		logPosterior[i] = math.Log(bell(shift, closeDeviation) + bell(shift, farDeviation))
		for _, a := range answers {
			logPosterior[i] -= min(1, maxAnswers/total) * a.weight * surprise(learn.Sigmoid(a.logOdds+shift), a.hard)
		}
	}
	var sum, mass float64
	peak := slices.Max(logPosterior[:])
	for i, l := range logPosterior {
		sum, mass = sum+shiftAt(i)*math.Exp(l-peak), mass+math.Exp(l-peak)
	}
	return sum / mass
}

// bell is the normal density about 0, but for a constant factor.
func bell(x, deviation float64) float64 {
	return math.Exp(-x*x/(2*deviation*deviation)) / deviation
}
