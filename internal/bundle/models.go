package bundle

import (
	"strings"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/dssm"
)

// Rule returns the paper's model of complex words.
func (b *Bundle) Rule() (*cwi.Rule, error) { return b.rule.get(b.readRule) }

func (b *Bundle) readRule() (*cwi.Rule, error) {
	return load(b, RuleFile, "cwi", func(data []byte) (*cwi.Rule, error) {
		simple, err := b.Store.Corpus(train.SimpleCorpus)
		if err != nil {
			return nil, err
		}
		return cwi.Load(data, simple)
	})
}

// DSSM returns the paper's ranker.
func (b *Bundle) DSSM() (*dssm.Model, error) {
	return b.dssm.get(func() (*dssm.Model, error) { return loadRanker(b, DSSMFile, dssm.Load) })
}

// TrainedOn returns the fingerprints of the sentences that the ranker learnt from.
func (b *Bundle) TrainedOn() ([]string, error) {
	return load(b, TrainedOnFile, "dssm", parseFingerprints)
}

func parseFingerprints(data []byte) ([]string, error) { return strings.Fields(string(data)), nil }
