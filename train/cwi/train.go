package cwi

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/metrics"
)

// A Report describes a training run.
type Report struct {
	Thresholds Thresholds `json:"thresholds"`
	Training   Scores     `json:"training"`
	Folds      int        `json:"folds"` // 0 if all rows have one word, and so none could be held out

	// CrossValidation scores rows by thresholds chosen without their word.
	CrossValidation Scores `json:"cross_validation"`
}

// Train chooses the thresholds that score best on the raw votes of rows. The seed
// only deals the folds of the report.
func Train(rows []gold.Row, counts train.Counts, seed uint64) (*Rule, Report, error) {
	if err := checkLabelled(rows); err != nil {
		return nil, Report{}, err
	}
	tallies := make([]tally, len(rows))
	var hard, easy int
	for i, row := range rows {
		df, err := documents(counts, row.Word())
		if err != nil {
			return nil, Report{}, err
		}
		tallies[i] = tally{df, row.Votes(), len(row.Labels) - row.Votes()}
		hard, easy = hard+tallies[i].hard, easy+tallies[i].easy
	}
	switch {
	case hard == 0 || easy == 0:
		return nil, Report{}, errors.New("the training rows need both labels, 0 and 1")
	case !slices.ContainsFunc(tallies, func(t tally) bool { return t.df > 0 }):
		return nil, Report{}, errors.New("the corpus has none of the training words: is it English?")
	}

	rule := &Rule{choose(tallies), counts}
	fold, n := heldout.ByWord(rows, seed)
	report := Report{Thresholds: rule.Thresholds, Folds: n}
	var err error
	if report.Training, err = Evaluate(rule, rows); err != nil {
		return nil, Report{}, err
	}
	if n > 0 {
		rules := make([]Model, n)
		for k := range rules {
			rules[k] = &Rule{choose(heldout.Except(tallies, fold, k)), counts}
		}
		if report.CrossValidation, err = evaluate(rows, func(i int) Model { return rules[fold[i]] }); err != nil {
			return nil, Report{}, err
		}
	}
	return rule, report, nil
}

// A tally is a row's DF, and its votes for complex and for simple.
type tally struct {
	df         uint64
	hard, easy int
}

// choose raises the threshold past each DF in turn. The rows cannot tell apart
// the thresholds between two of their DFs, so it takes the geometric middle.
func choose(tallies []tally) Thresholds {
	sorted := slices.SortedFunc(slices.Values(tallies), func(a, b tally) int { return cmp.Compare(a.df, b.df) })
	var c metrics.Confusion
	for _, t := range sorted {
		c.FalseNegative += t.hard
		c.TrueNegative += t.easy
	}
	var best Thresholds
	var bestG, bestF float64
	for i, t := range sorted {
		c.TruePositive, c.FalseNegative = c.TruePositive+t.hard, c.FalseNegative-t.hard
		c.FalsePositive, c.TrueNegative = c.FalsePositive+t.easy, c.TrueNegative-t.easy
		threshold := t.df
		if i+1 < len(sorted) {
			next := sorted[i+1].df
			if next == t.df {
				continue
			}
			threshold = uint64(math.Sqrt(float64(t.df) * float64(next)))
		}
		s := c.Scores()
		if s.G > bestG {
			best.G, bestG = threshold, s.G
		}
		if s.F > bestF {
			best.F, bestF = threshold, s.F
		}
	}
	return best
}
