package dssm

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/internal/folds"
	"github.com/lexmill/lexmill/train/metrics"
)

// Options steer training.
type Options struct {
	Seed    uint64
	Workers int // models trained at once, at least 1; it does not alter the result
}

// A Report describes a training run.
type Report struct {
	Rows     int       `json:"rows"`
	Features []string  `json:"features"`
	Losses   []float64 `json:"losses"` // the mean loss of each epoch
	Folds    int       `json:"folds"`  // 0 if all rows have one word, and so none could be held out

	// CrossValidation compares the rankers on rows whose word was held out.
	CrossValidation Comparison `json:"cross_validation"`
}

// A Comparison sets the DSSM beside ranking by frequency.
type Comparison struct {
	DSSM      metrics.RankingScores            `json:"dssm"`
	Frequency map[string]metrics.RankingScores `json:"frequency"` // by corpus
}

// Compare scores a model, and ranking by frequency in each corpus, on rows.
func Compare(m *Model, res Resources, rows []gold.Row) (c Comparison, err error) {
	if c.DSSM, err = Evaluate(m, rows); err != nil {
		return Comparison{}, err
	}
	c.Frequency, err = baselines(res, rows)
	return c, err
}

func baselines(res Resources, rows []gold.Row) (scores map[string]metrics.RankingScores, err error) {
	scores = map[string]metrics.RankingScores{}
	for _, name := range slices.Sorted(maps.Keys(res.Corpora)) {
		if scores[name], err = Evaluate(Frequency{res.Corpora[name]}, rows); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

// Train trains a model on all the rows, and others to cross-validate it.
func Train(ctx context.Context, rows []gold.Row, res Resources, opts Options) (*Model, Report, error) {
	if len(rows) == 0 {
		return nil, Report{}, errors.New("the ranker has no rows to train on")
	}
	features := res.features()
	samples := make([]sample, len(rows))
	for i, row := range rows {
		if len(row.Candidates) == 0 {
			return nil, Report{}, fmt.Errorf("the ranker trains on substitutes, and row %d (%q) has none", i+1, row.Word())
		}
		var err error
		if samples[i], err = labelled(features, row); err != nil {
			return nil, Report{}, err
		}
		if err := ctx.Err(); err != nil {
			return nil, Report{}, err
		}
	}

	// Model k is trained without fold k. The last lacks nothing.
	fold, n := folds.ByWord(rows, opts.Seed)
	models, losses := make([]*Model, n+1), make([][]float64, n+1)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, opts.Workers))
	for k := n; k >= 0; k-- {
		group.Go(func() (err error) {
			rng := rand.New(rand.NewPCG(opts.Seed, uint64(k)))
			models[k], losses[k], err = train(ctx, features, folds.Except(samples, fold, k), rng)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, Report{}, err
	}

	report := Report{Rows: len(rows), Features: models[n].featureNames(), Losses: losses[n], Folds: n}
	if n > 0 {
		var err error
		if report.CrossValidation, err = crossValidate(models, fold, res, rows); err != nil {
			return nil, Report{}, err
		}
	}
	return models[n], report, nil
}

func train(ctx context.Context, features []feature, samples []sample, rng *rand.Rand) (*Model, []float64, error) {
	scaling := fitScaling(samples)
	examples := make([]example, len(samples))
	for i, s := range samples {
		examples[i] = scaling.example(s)
	}
	net, losses, err := fit(ctx, examples, scaling.inputs(), rng)
	return &Model{features, scaling, net}, losses, err
}

// crossValidate ranks each row by the model that did not see its fold.
func crossValidate(models []*Model, fold []int, res Resources, rows []gold.Row) (c Comparison, err error) {
	lists := make([][]string, len(rows))
	for i, row := range rows {
		if lists[i], err = Rank(models[fold[i]], row.Instance, row.Substitutes()); err != nil {
			return Comparison{}, err
		}
	}
	c.DSSM = metrics.Ranking(rows, lists)
	c.Frequency, err = baselines(res, rows)
	return c, err
}

func (m *Model) featureNames() []string {
	names := make([]string, len(m.features))
	for i, f := range m.features {
		names[i] = f.name
	}
	return names
}
