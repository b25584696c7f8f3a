package bundle

import (
	"strings"

	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/substitute"
)

// Rule returns the paper's model of complex words.
func (b *Bundle) Rule() (*cwi.Rule, error) {
	return load(b, RuleFile, "cwi", func(data []byte) (*cwi.Rule, error) {
		simple, err := b.Store.Corpus(config.SimpleCorpus)
		if err != nil {
			return nil, err
		}
		return cwi.Load(data, simple)
	})
}

// DSSM returns the paper's ranker, with a generator of its own.
func (b *Bundle) DSSM() (*dssm.Model, error) {
	return load(b, DSSMFile, "dssm", func(data []byte) (*dssm.Model, error) {
		res, err := b.RankerResources()
		if err != nil {
			return nil, err
		}
		return dssm.Load(data, substitute.NewGenerator(res))
	})
}

// TrainedOn returns the fingerprints of the sentences that the ranker learnt from.
func (b *Bundle) TrainedOn() ([]string, error) {
	return load(b, TrainedOnFile, "dssm", func(data []byte) ([]string, error) {
		return strings.Fields(string(data)), nil
	})
}
