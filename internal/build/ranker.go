package build

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// rankerMetrics is the default ranker's part of metrics.json.
type rankerMetrics struct {
	rank.Report
	Seed uint64                     `json:"seed"`
	Test map[string]rank.Evaluation `json:"test"` // by file, without the rows that training saw
}

func planRanker(ctx context.Context, b *builder) (stage, error) {
	sets, err := b.rankerSets(ctx)
	return stage{"train the default ranker", func(ctx context.Context) (*summary.Section, error) {
		m, err := b.trainRanker(ctx, sets)
		if err != nil {
			return nil, err
		}
		return m.summary(sets.tests), b.saveMetrics("ranker", m)
	}}, err
}

func (b *builder) trainRanker(ctx context.Context, sets *rankerGold) (m rankerMetrics, err error) {
	res, release, err := b.rankerResources(ctx)
	if err != nil {
		return m, err
	}
	defer release()
	best, report, err := rank.Train(ctx, sets.train, substitute.NewGenerator(res), rank.Options{Seed: b.config.Seed, Workers: b.Workers})
	if err != nil {
		return m, err
	}
	m = rankerMetrics{report, b.config.Seed, map[string]rank.Evaluation{}}
	seen := heldout.Fingerprints(sets.train)
	for _, t := range sets.tests {
		if m.Test[t.name], err = best.Evaluate(heldout.Without(t.rows, seen), b.config.Seed); err != nil {
			return m, err
		}
	}
	return m, b.draft.Write(bundle.RankerFile, best.Save)
}

func (m rankerMetrics) summary(tests []goldFile) *summary.Section {
	s := summary.New("ranker: the model best, trained on %s rows with %d features", summary.Number(m.Rows), len(m.Features))
	if m.Examples.Rows > 0 {
		s.Add("also", "%s built-in model-labelled rows", summary.Number(m.Examples.Rows))
	} else {
		s.Add("left out", "the built-in model-labelled rows, which need larger resources")
	}
	s.Add("candidates", "%.0f a row, with a gold one in %.3f of rows", m.Generator.Candidates, m.Generator.Any)
	if i := slices.IndexFunc(m.Generated, func(t rank.Trial) bool { return t.Chosen }); i >= 0 {
		s.Add("held out", "accuracy %.3f in %d-fold cross-validation, by %s", m.Generated[i].Accuracy, m.Folds, m.Generated[i].Model)
		if m.Examples.Rows > 0 {
			s.Add("held out", "accuracy %.3f on the model-labelled rows", m.Generated[i].Examples)
		}
	}
	if m.Folds > 0 {
		s.Ranking("given", fmt.Sprintf("for gold candidates, in %d-fold cross-validation", m.Folds), m.Ranking)
	}
	for _, t := range tests {
		e := m.Test[t.name]
		s.Add("test", "accuracy %.3f (%.3f to %.3f) on the %d rows of %s that training did not see",
			e.Accuracy, e.Interval.Low, e.Interval.High, e.Rows, path.Base(t.name))
	}
	return s
}
