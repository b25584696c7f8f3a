package build

import (
	"context"
	"fmt"
	"path"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/dssm/pereira2017"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/metrics"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// dssmMetrics is the DSSM's part of metrics.json.
type dssmMetrics struct {
	Variant  dssm.Variant `json:"variant"`
	Seed     uint64       `json:"seed"`
	Rows     int          `json:"rows"`
	Features []string     `json:"features"`
	Losses   []float64    `json:"losses"` // the mean loss of each epoch
	Folds    int          `json:"folds"`  // 0 if all rows have one word, and so none could be held out

	CrossValidation dssm.Comparison     `json:"cross_validation"` // on the gold candidates
	Trials          []dssm.Trial        `json:"trials"`           // of each variant that was tried
	Test            map[string]dssmTest `json:"test"`             // by file, without the rows that training saw

	study *pereira2017.Result // nil if it was left out
}

type dssmTest struct {
	dssm.Comparison
	Generated metrics.ListScores `json:"generated"`
}

func planDSSM(ctx context.Context, b *builder) (stage, error) {
	sets, err := b.rankerSets(ctx)
	if err != nil {
		return stage{}, err
	}
	return stage{"train dssm", func(ctx context.Context) (*summary.Section, error) {
		m, err := b.trainDSSM(ctx, sets.train, sets.tests)
		if err != nil {
			return nil, err
		}
		s := describeDSSM(m, sets.tests)
		if err := b.saveMetrics("dssm", m); err != nil {
			return nil, err
		}
		return s, b.reportDSSMStudy(s, m.study)
	}}, b.checkGuard(sets)
}

func (b *builder) trainDSSM(ctx context.Context, train []gold.Row, tests []goldFile) (m dssmMetrics, err error) {
	res, release, err := b.rankerResources(ctx)
	if err != nil {
		return m, err
	}
	defer release()
	opts := dssm.Options{Seed: b.config.Seed, Workers: b.Workers}
	if b.config.Ranker.Study {
		if opts.Aligned, err = b.draft.Examples(); err != nil {
			return m, err
		}
	}
	generator := substitute.NewGenerator(res)
	trainer, err := dssm.NewTrainer(ctx, generator, train, opts)
	if err != nil {
		return m, err
	}
	m = dssmMetrics{Variant: dssm.Default(), Seed: opts.Seed, Rows: len(train), Folds: trainer.Folds(), Test: map[string]dssmTest{}}
	if m.Folds > 0 {
		variants, best := []dssm.Variant{dssm.Default()}, 0
		if b.config.Ranker.Study && trainer.CanChoose() {
			variants = dssm.Variants()
		}
		if m.Trials, best, err = trainer.Choose(ctx, variants); err != nil {
			return m, err
		}
		m.Variant = variants[best]
		if m.CrossValidation, err = dssm.Compare(m.Trials[best].Given, res.Corpora, train); err != nil {
			return m, err
		}
	}
	model, losses, err := trainer.Train(ctx, m.Variant)
	if err != nil {
		return m, err
	}
	m.Features, m.Losses = model.Features(), losses
	seen := heldout.Fingerprints(train)
	data := pereira2017.Data{Generator: generator, Train: train, Trainer: trainer, Trials: m.Trials}
	for _, t := range tests {
		rows := heldout.Without(t.rows, seen)
		if m.Test[t.name], err = testDSSM(model, generator, res, rows); err != nil {
			return m, err
		}
		data.Tests = append(data.Tests, pereira2017.Test{File: t.name, Rows: rows})
	}
	if m.study, err = b.studyDSSM(ctx, data, opts); err != nil {
		return m, err
	}
	if err := b.draft.Write(bundle.DSSMFile, model.Save); err != nil {
		return m, err
	}
	return m, b.draft.WriteLines(bundle.TrainedOnFile, seen)
}

func testDSSM(model *dssm.Model, g *substitute.Generator, res substitute.Resources, rows []gold.Row) (t dssmTest, err error) {
	given, err := rank.Evaluate(model, rows)
	if err != nil {
		return t, err
	}
	if t.Comparison, err = dssm.Compare(given, res.Corpora, rows); err != nil {
		return t, err
	}
	t.Generated, err = rank.EvaluateGenerated(model, g, rows)
	return t, err
}

func describeDSSM(m dssmMetrics, tests []goldFile) *summary.Section {
	s := summary.New("ranker: the DSSM, trained on %s rows for %d epochs", summary.Number(m.Rows), len(m.Losses))
	s.Add("variant", "%s, with %d features and %d units", m.Variant.Name, len(m.Features), m.Variant.Hidden)
	if m.Folds > 0 {
		s.Comparison("held out", fmt.Sprintf("in %d-fold cross-validation", m.Folds), m.CrossValidation)
	}
	for _, t := range m.Trials {
		s.Add("tried", "top-1 %.3f on gold candidates; accuracy %.3f on generated ones, %.3f without alignments: %s",
			t.Given.Top1, t.Generated.Accuracy, t.Unaligned.Accuracy, t.Name)
	}
	for _, file := range tests {
		t := m.Test[file.name]
		s.Comparison("test", fmt.Sprintf("on the %d rows of %s that training did not see", t.DSSM.Rows, path.Base(file.name)), t.Comparison)
		s.Add("", "accuracy %.3f (%.3f to %.3f) on generated candidates", t.Generated.Substitution.Accuracy, t.Generated.Interval.Low, t.Generated.Interval.High)
	}
	return s
}
