package cwi

// Two thousand rows cannot carry a large model, so Best is linear, and training
// has five steps:
//
//  1. Each secondary kind of set gets a regression of its own. Its score is one
//     more feature of the primary rows, which so decide its scale and its worth.
//  2. Repeated cross-validation, grouped by word, picks the penalty by its
//     log loss. G and F are too noisy to choose by.
//  3. The held-out probabilities give the thresholds and the report.
//  4. The regression is fitted to all rows, and what it still gets wrong about
//     each lemma is remembered, shrunk towards nothing.
//  5. Lists of words by level teach it which are easy; see easy.go.

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/wordlist"
)

const (
	repeats = 3 // of the cross-validation

	// tolerance is the share of log loss that is too small to tell from chance.
	// Within it, the stronger penalty wins, which holds up better on other texts.
	tolerance = 0.003

	// defaultPenalty serves where there is no cross-validation. It is against the
	// loss summed over votes, with standardised features.
	defaultPenalty = 100

	// memoryPrecision is 1 / the variance of a lemma's own log-odds about the
	// regression's. It was chosen on SemEval-2016's training rows, in folds of
	// whole sentences.
	memoryPrecision = 3
)

// A BestReport describes a run of TrainBest.
type BestReport struct {
	Kind      gold.Kind   `json:"kind"` // of the primary rows
	Rows      int         `json:"rows"` // of single words
	Secondary []Secondary `json:"secondary,omitempty"`
	Features  []string    `json:"features"`
	LeftOut   []string    `json:"left_out"` // kinds of resource that were absent
	Penalty   float64     `json:"penalty"`
	Exempt    float64     `json:"name_exemption"` // the share of its probability that a name loses
	Cutoffs   Cutoffs     `json:"thresholds"`

	// These are absent if the rows have too few words to hold any out.
	CrossValidation *CrossValidation `json:"cross_validation,omitempty"`
	Calibration     []Bin            `json:"calibration,omitempty"`

	// EasyWords are the listed words that are never marked. Levels is absent unless
	// the lists are long enough to estimate other words' levels from.
	EasyWords int          `json:"easy_words,omitempty"`
	Levels    []LevelScore `json:"levels,omitempty"`
}

// A Secondary says what the training sets of another kind added.
type Secondary struct {
	Kind   gold.Kind `json:"kind"`
	Rows   int       `json:"rows"`
	Weight float64   `json:"weight"` // of their log-odds, in the model's
}

// TrainBest learns from sets about complexity, and any levels, with whatever res
// holds. The seed deals the folds.
func TrainBest(ctx context.Context, sets []*gold.Set, levels wordlist.Levels, res train.Resources, seed uint64) (*Best, BestReport, error) {
	all, err := pools(sets)
	if err != nil {
		return nil, BestReport{}, err
	}
	t := trainer{rows: singleWords(all[0].rows), seed: seed}
	words := make([]string, len(t.rows))
	for i, row := range t.rows {
		words[i] = wordsOf(row.Word())[0]
	}
	if t.extractor, err = features.Learn(ctx, res, words); err != nil {
		return nil, BestReport{}, err
	}
	t.easy = listEasy(levels, t.extractor)
	if t.examples, err = describe(t.extractor, t.easy, t.rows); err != nil {
		return nil, BestReport{}, err
	}
	if !hasBothLabels(t.examples) {
		return nil, BestReport{}, errors.New("the training rows of single words need both labels, 0 and 1")
	}
	r := BestReport{Kind: all[0].kind, Rows: len(t.rows), Features: t.extractor.Names(), LeftOut: t.extractor.LeftOut(), EasyWords: len(t.easy.Easy)}
	if r.Exempt, err = exemptNames(ctx, t.examples); err != nil {
		return nil, r, err
	}
	for _, p := range all[1:] {
		rows := singleWords(p.rows)
		if err := t.consult(ctx, rows); err != nil {
			return nil, r, fmt.Errorf("the %s sets: %w", p.kind, err)
		}
		r.Secondary = append(r.Secondary, Secondary{Kind: p.kind, Rows: len(rows)})
	}
	w, err := t.train(ctx, &r)
	if err != nil {
		return nil, r, err
	}
	b := newBest(w, t.extractor)
	r.Levels, err = b.learnLevels(ctx, levels, seed)
	return b, r, err
}

// A trainer holds the primary rows.
type trainer struct {
	rows      []gold.Row
	examples  []example // of the rows; after the features come the advisers' scores
	advisers  []*learn.Linear
	easy      easyWords
	extractor *features.Extractor
	seed      uint64
}

// consult makes an adviser of secondary rows.
func (t *trainer) consult(ctx context.Context, rows []gold.Row) error {
	examples, err := describe(t.extractor, t.easy, rows)
	if err != nil {
		return err
	}
	if !hasBothLabels(examples) {
		return errors.New("they need single words, both simple and complex")
	}
	adviser, err := fit(ctx, examples, defaultPenalty)
	if err != nil {
		return err
	}
	for i, e := range t.examples {
		t.examples[i].described = slices.Clone(e.described) // which the rows of a word share
		for k, d := range e.described {
			t.examples[i].described[k].Values = append(slices.Clip(d.Values), adviser.Score(d.Values[:len(adviser.Weights)]))
		}
	}
	t.advisers = append(t.advisers, adviser)
	return nil
}

func (t *trainer) train(ctx context.Context, r *BestReport) (weights, error) {
	penalty, heldOut, err := t.choosePenalty(ctx)
	if err != nil {
		return weights{}, err
	}
	r.Penalty = penalty
	m, err := fit(ctx, t.examples, penalty)
	if err != nil {
		return weights{}, err
	}
	byLemma := map[string][]answer{}
	for _, e := range t.examples {
		byLemma[e.lemma()] = append(byLemma[e.lemma()], answer{e.logOdds(m), e.hard / e.votes, e.votes * e.ordinary})
	}
	if heldOut == nil {
		r.Cutoffs, _ = t.settle([]judges{slices.Repeat(judges{m}, len(t.examples))})
	} else {
		var probabilities [][]float64
		r.Cutoffs, probabilities = t.settle(heldOut)
		r.CrossValidation, r.Calibration = t.crossValidation(probabilities, r.Cutoffs), t.calibration(probabilities[0])
	}
	memory := map[string]float64{}
	for lemma, answers := range byLemma {
		if offset := math.Round(100*likeliestShift(answers, memoryPrecision)) / 100; offset != 0 {
			memory[lemma] = offset
		}
	}
	// An adviser is linear in the same features, so it folds into their weights.
	n := len(r.Features)
	for k, adviser := range t.advisers {
		weight := m.Weights[n+k]
		r.Secondary[k].Weight = weight
		m.Bias += weight * adviser.Bias
		for j, w := range adviser.Weights {
			m.Weights[j] += weight * w
		}
	}
	m.Weights, m.Means = m.Weights[:n], m.Means[:n]
	return weights{m, memory, r.Exempt, r.Cutoffs, t.easy}, nil
}

// settle chooses the thresholds for runs of judges, and returns the probabilities that
// go with them. Those of easy words and inflections depend on the thresholds, and move
// them a little in turn, so the choice is made twice.
func (t *trainer) settle(runs []judges) (c Cutoffs, probabilities [][]float64) {
	for _, run := range runs {
		probabilities = append(probabilities, run.probabilities(t.examples))
	}
	for range 2 {
		c = chooseCutoffs(slices.Concat(probabilities...))
		for r, run := range runs {
			for i, e := range t.examples {
				_, logOdds := e.easiest(run[i], logit(c.G))
				if e.easy {
					logOdds = c.ease(logOdds)
				}
				probabilities[r][i] = e.ordinary * learn.Sigmoid(logOdds)
			}
		}
	}
	return c, probabilities
}

// An answer compares a word's log-odds with the share of its readers who found it
// complex.
type answer struct{ logOdds, hard, weight float64 }

// likeliestShift returns the mode of the posterior of a shift in log-odds, under
// a normal prior about 0. Its slope only falls, so bisection finds it.
func likeliestShift(answers []answer, precision float64) float64 {
	low, high := -16.0, 16.0
	for range 24 {
		shift := (low + high) / 2
		slope := -precision * shift
		for _, a := range answers {
			slope += a.weight * (a.hard - learn.Sigmoid(a.logOdds+shift))
		}
		if slope > 0 {
			low = shift
		} else {
			high = shift
		}
	}
	return (low + high) / 2
}

// choosePenalty also returns, for each repeat, the rows' judges under that
// penalty; or nil, if too few words have each label.
func (t *trainer) choosePenalty(ctx context.Context) (penalty float64, heldOut []judges, err error) {
	least := math.Inf(1)
	for _, candidate := range []float64{10, 30, 100, 300, 1000} {
		var repeated []judges
		var loss float64
		for repeat := range uint64(repeats) {
			run, err := t.untaught(ctx, candidate, t.seed+repeat)
			if run == nil {
				return defaultPenalty, nil, err
			}
			repeated, loss = append(repeated, run), loss+t.logLoss(run.probabilities(t.examples))
		}
		if least = min(least, loss); loss <= least*(1+tolerance) {
			penalty, heldOut = candidate, repeated
		}
	}
	return penalty, heldOut, nil
}

// judges has a regression for each example.
type judges []*learn.Linear

func (ms judges) probabilities(examples []example) []float64 {
	p := make([]float64, len(ms))
	for i, e := range examples {
		p[i] = e.ordinary * learn.Sigmoid(e.logOdds(ms[i]))
	}
	return p
}

// untaught gives each example a regression that has not seen its word. It returns
// nil if that would leave a regression with one label.
func (t *trainer) untaught(ctx context.Context, penalty float64, seed uint64) (judges, error) {
	fold, n := heldout.ByWord(t.rows, seed)
	if n == 0 {
		return nil, nil
	}
	run := make(judges, len(t.examples))
	for k := range n {
		rest := heldout.Except(t.examples, fold, k)
		if !hasBothLabels(rest) {
			return nil, nil
		}
		m, err := fit(ctx, rest, penalty)
		if err != nil {
			return nil, err
		}
		for i := range run {
			if fold[i] == k {
				run[i] = m
			}
		}
	}
	return run, nil
}
