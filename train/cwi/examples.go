package cwi

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/learn"
)

// A pool is the training rows of one kind. Kinds are never mixed: a share of 20
// learners, a share of mixed readers who could mark phrases, and a rating from 0
// to 1 differ in scale and in base rate.
type pool struct {
	kind gold.Kind
	rows []gold.Row
}

// ratingVotes is the number of votes that stand for a rating.
const ratingVotes = 20

// pools returns the rows of each kind that is present. The first is the primary
// one, whose votes a model predicts.
func pools(sets []*gold.Set) ([]pool, error) {
	var all []pool
	for _, kind := range []gold.Kind{gold.Labelled, gold.Counted, gold.Rated} {
		p := pool{kind: kind}
		for _, set := range sets {
			if !set.Kind.IsComplexity() {
				return nil, fmt.Errorf("complex word identification cannot learn from rows that are %s", set.Kind)
			}
			if set.Kind == kind {
				p.rows = append(p.rows, set.Rows...)
			}
		}
		for i, row := range p.rows {
			if kind == gold.Rated {
				hard := int(math.Round(row.Rating * ratingVotes))
				p.rows[i].Labels = append(slices.Repeat([]bool{true}, hard), make([]bool, ratingVotes-hard)...)
			}
		}
		if len(p.rows) > 0 {
			all = append(all, p)
		}
	}
	if len(all) == 0 {
		return nil, errors.New("there are no training rows")
	}
	return all, nil
}

// PrimaryRows returns the rows whose votes a model should predict: those of the
// Labelled sets, or failing them the Counted, or failing them the Rated, in which
// a rating becomes that share of twenty votes.
func PrimaryRows(sets []*gold.Set) ([]gold.Row, error) {
	all, err := pools(sets)
	if err != nil {
		return nil, err
	}
	return all[0].rows, nil
}

// singleWords leaves out the rows that do not say which word was hard.
func singleWords(rows []gold.Row) []gold.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row gold.Row) bool { return len(wordsOf(row.Word())) != 1 })
}

// An example is a row of one word, as the learner sees it.
type example struct {
	word
	easy           bool    // by the lists of levels
	name, ordinary float64 // see nameShare and judgement
	hard, votes    float64
}

func describe(x *features.Extractor, easy easyWords, rows []gold.Row) ([]example, error) {
	examples := make([]example, len(rows))
	seen := map[string]word{}
	for i, row := range rows {
		token := wordsOf(row.Word())[0]
		w, ok := seen[token]
		if !ok {
			var err error
			if w, err = describeWord(x, formsOf(token)); err != nil {
				return nil, err
			}
			seen[token] = w
		}
		name := nameShare(token, w.described[0].Capitalised)
		examples[i] = example{w, easy.has(w, x), name, 1 - usualExemption*name, float64(row.Votes()), float64(len(row.Labels))}
	}
	return examples, nil
}

// fit learns from each word's own form. It counts every vote once, unless it was
// about a name.
func fit(ctx context.Context, examples []example, penalty float64) (*learn.Linear, error) {
	var d learn.Data
	for _, e := range examples {
		d.X, d.Y, d.W = append(d.X, e.described[0].Values), append(d.Y, e.hard/e.votes), append(d.W, e.votes*e.ordinary)
	}
	return features.Fit(ctx, d, penalty)
}

// logOdds returns what a regression makes of the example's easier spelling.
func (e example) logOdds(m *learn.Linear) float64 {
	_, logOdds := e.easiest(m, noLemma)
	return logOdds
}

func hasBothLabels(examples []example) bool {
	return slices.ContainsFunc(examples, func(e example) bool { return e.hard > 0 }) &&
		slices.ContainsFunc(examples, func(e example) bool { return e.hard < e.votes })
}

// usualExemption serves for rows with few names, such as SemEval-2016's. Readers
// do not expect to know a name, and seldom mark one.
const usualExemption = 0.98

// exemptNames returns the share of their votes that names lack, against other words
// with the same features, and applies it to the examples.
func exemptNames(ctx context.Context, examples []example) (float64, error) {
	const enough = 100
	names := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.name < 0.5 })
	if len(names) < enough {
		return usualExemption, nil
	}
	m, err := fit(ctx, examples, defaultPenalty)
	if err != nil {
		return 0, err
	}
	var lacking, atStake float64
	for _, e := range names {
		expected := e.votes * learn.Sigmoid(e.logOdds(m))
		lacking, atStake = lacking+expected-e.hard, atStake+expected*e.name
	}
	exempt := min(max(lacking/atStake, 0), usualExemption)
	for i, e := range examples {
		examples[i].ordinary = 1 - exempt*e.name
	}
	return exempt, nil
}
