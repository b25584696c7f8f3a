package bundle

import (
	"strings"

	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/dssm"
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

// DSSM returns the paper's ranker.
func (b *Bundle) DSSM() (*dssm.Model, error) {
	return load(b, DSSMFile, "dssm", func(data []byte) (*dssm.Model, error) {
		return dssm.Load(data, DSSMResources(b.Corpora()))
	})
}

// TrainedOn returns the fingerprints of the sentences that the ranker learnt from.
func (b *Bundle) TrainedOn() ([]string, error) {
	return load(b, TrainedOnFile, "dssm", func(data []byte) ([]string, error) {
		return strings.Fields(string(data)), nil
	})
}

// DSSMResources returns corpora as the DSSM's features take them.
func DSSMResources(corpora map[string]*store.Corpus) dssm.Resources {
	res := dssm.Resources{Corpora: map[string]dssm.Counts{}}
	for name, c := range corpora {
		res.Corpora[name] = c
	}
	return res
}

// Rankers returns the names that Ranker accepts, the default first.
func Rankers() []string { return []string{"dssm", "frequency"} }

// Ranker returns a ranker by name. "frequency" is that in the corpus named simple.
func (b *Bundle) Ranker(name string) (dssm.Ranker, error) {
	if name == "frequency" {
		simple, err := b.Store.Corpus(config.SimpleCorpus)
		return dssm.Frequency{Counts: simple}, err
	}
	return b.DSSM()
}
