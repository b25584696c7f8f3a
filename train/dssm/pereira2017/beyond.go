package pereira2017

import (
	"context"
	"slices"

	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/substitute"
)

// A Gain sets a ranker's held-out scores against those of [dssm.Default].
type Gain struct {
	dssm.Trial
	Accuracy Difference `json:"accuracy_over_default"` // with and without alignments, averaged
}

// beyond compares the variants, and two rankers that have the features alone: the
// same towers without their trigrams, and a logistic regression.
func beyond(ctx context.Context, d Data, seed uint64) ([]Gain, error) {
	reference := slices.IndexFunc(d.Trials, func(trial dssm.Trial) bool { return trial.Variant == dssm.Default() })
	if reference < 0 {
		return nil, nil
	}
	v := dssm.Default()
	v.Name, v.Letters = "features alone, in the towers", dssm.NoLetters
	towers, err := d.Trainer.Try(ctx, v)
	if err != nil {
		return nil, err
	}
	logistic, err := tryLogistic(ctx, d, seed)
	if err != nil {
		return nil, err
	}
	var gains []Gain
	for _, trial := range slices.Concat(d.Trials, []dssm.Trial{towers, logistic}) {
		gains = append(gains, Gain{trial, paired(d.Train, trial.Hits, d.Trials[reference].Hits, seed)})
	}
	return gains, nil
}

// tryLogistic cross-validates a regression on the default variant's lists and labels.
func tryLogistic(ctx context.Context, d Data, seed uint64) (dssm.Trial, error) {
	v := dssm.Variant{Name: "features alone, in a logistic regression", Features: substitute.Everything, Negatives: true}
	fold, n := heldout.ByWord(d.Train, seed)
	scorers := make([]scorer, n)
	for k := range n {
		lists := d.Trainer.Lists(v, k)
		in := newInput(d.Generator.Names(), d.Generator.Columns(v.Features), slices.Concat(lists...))
		var data learn.Data
		for i, row := range d.Train {
			if fold[i] == k {
				continue
			}
			for _, l := range lists[i] {
				data.X, data.Y = append(data.X, in(l)...), append(data.Y, l.Labels(row)...)
			}
		}
		model, err := learn.Logistic{}.Fit(ctx, data)
		if err != nil {
			return dssm.Trial{}, err
		}
		scorers[k] = in.linear(model)
	}
	return d.Trainer.Assess(ctx, v, func(row int, l dssm.List) []float64 { return scorers[fold[row]](l) })
}
