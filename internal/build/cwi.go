package build

import (
	"context"
	"errors"
	"io"
	"os"
	"path"

	"github.com/dustin/go-humanize"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

// ruleMetrics is the rule's part of metrics.json.
type ruleMetrics struct {
	cwi.Report
	Seed             uint64                `json:"seed"`
	SimpleWords      int                   `json:"simple_words"`
	SimpleWordsBytes int64                 `json:"simple_words_bytes"`
	Test             map[string]cwi.Scores `json:"test"` // by file
}

func planCWI(ctx context.Context, b *builder) (stage, error) {
	train, tests, err := b.goldSets(ctx, "cwi", b.config.CWI, gold.Labelled)
	return stage{"train cwi", func(context.Context) (*summary.Section, error) {
		m, err := b.trainRule(train, tests)
		if err != nil {
			return nil, err
		}
		s := summary.New("complex words: the rule, trained on %s rows", summary.Number(len(train)))
		s.Add("thresholds", "simple if DF is over %d (for G) or %d (for F)", m.Thresholds.G, m.Thresholds.F)
		s.Add("word list", "%s words, %s", summary.Number(m.SimpleWords), humanize.Bytes(uint64(m.SimpleWordsBytes)))
		if m.Folds > 0 {
			s.Add("held out", "G %.3f, F %.3f in %d-fold cross-validation", m.CrossValidation.G.G, m.CrossValidation.F.F, m.Folds)
		}
		for _, t := range tests {
			s.Add("test", "G %.3f, F %.3f on %s", m.Test[t.name].G.G, m.Test[t.name].F.F, path.Base(t.name))
		}
		return s, b.saveMetrics("cwi", map[string]any{"rule": m})
	}}, err
}

func (b *builder) trainRule(train []gold.Row, tests []goldFile) (m ruleMetrics, err error) {
	s, err := store.Open(b.draft.Path(bundle.StoreFile))
	if err != nil {
		return m, err
	}
	defer s.Close()
	simple, err := s.Corpus(config.SimpleCorpus)
	if err != nil {
		return m, err
	}
	if info := simple.Info(); !info.Lemmas {
		return m, errors.New("the rule needs English documents in the corpus named simple, and it has none")
	}
	rule, report, err := cwi.Train(train, simple, b.config.Seed)
	if err != nil {
		return m, err
	}
	m = ruleMetrics{Report: report, Seed: b.config.Seed, Test: map[string]cwi.Scores{}}
	for _, t := range tests {
		if m.Test[t.name], err = cwi.Evaluate(rule, t.rows); err != nil {
			return m, err
		}
	}
	err = b.draft.Write(bundle.SimpleWordsFile, func(w io.Writer) (err error) {
		m.SimpleWords, err = rule.WriteSimpleWords(w, simple.Words())
		return err
	})
	if err != nil {
		return m, err
	}
	list, err := os.Stat(b.draft.Path(bundle.SimpleWordsFile))
	if err != nil {
		return m, err
	}
	m.SimpleWordsBytes = list.Size()
	return m, b.draft.Write(bundle.RuleFile, rule.Save)
}
