package build

import (
	"context"
	"fmt"
	"path"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/gold"
)

// dssmMetrics is the ranker's part of metrics.json.
type dssmMetrics struct {
	dssm.Report
	Seed uint64                     `json:"seed"`
	Test map[string]dssm.Comparison `json:"test"` // by file, without the rows that training saw
}

func planDSSM(ctx context.Context, b *builder) (stage, error) {
	sets, err := b.rankerSets(ctx)
	return stage{"train dssm", func(ctx context.Context) (*summary.Section, error) {
		m, err := b.trainDSSM(ctx, sets.train, sets.tests)
		if err != nil {
			return nil, err
		}
		s := summary.New("ranker: the DSSM, trained on %s rows for %d epochs", summary.Number(m.Rows), len(m.Losses))
		s.Add("features", "%s", strings.Join(m.Features, ", "))
		if m.Folds > 0 {
			s.Comparison("held out", fmt.Sprintf("in %d-fold cross-validation", m.Folds), m.CrossValidation)
		}
		for _, t := range sets.tests {
			c := m.Test[t.name]
			s.Comparison("test", fmt.Sprintf("on the %d rows of %s that training did not see", c.DSSM.Rows, path.Base(t.name)), c)
		}
		return s, b.saveMetrics("dssm", m)
	}}, err
}

func (b *builder) trainDSSM(ctx context.Context, train []gold.Row, tests []goldFile) (m dssmMetrics, err error) {
	set, release, err := b.rankerResources(ctx)
	if err != nil {
		return m, err
	}
	defer release()
	res := bundle.DSSMResources(set.Corpora)
	model, report, err := dssm.Train(ctx, train, res, dssm.Options{Seed: b.config.Seed, Workers: b.Workers})
	if err != nil {
		return m, err
	}
	m = dssmMetrics{report, b.config.Seed, map[string]dssm.Comparison{}}
	seen := gold.Fingerprints(train)
	for _, t := range tests {
		if m.Test[t.name], err = dssm.Compare(model, res, gold.Without(t.rows, seen)); err != nil {
			return m, err
		}
	}
	if err := b.draft.Write(bundle.DSSMFile, model.Save); err != nil {
		return m, err
	}
	return m, b.draft.WriteLines(bundle.TrainedOnFile, seen)
}
