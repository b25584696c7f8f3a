package bundle

import (
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// RankerFile holds the default ranker.
const RankerFile = "ranker/best.json"

// Rankers returns the names that Ranker accepts, the default first.
func Rankers() []string { return []string{"best", "dssm", "frequency"} }

// Ranker returns a ranker by name. "frequency" is that in the corpus named simple.
func (b *Bundle) Ranker(name string) (rank.Ranker, error) {
	switch name {
	case "frequency":
		simple, err := b.Store.Corpus(config.SimpleCorpus)
		return dssm.Frequency{Counts: simple}, err
	case "dssm":
		return b.DSSM()
	}
	return b.BestRanker()
}

// BestRanker returns the default ranker, with a generator of its own.
func (b *Bundle) BestRanker() (*rank.Best, error) {
	return load(b, RankerFile, "dssm", func(data []byte) (*rank.Best, error) {
		res, err := b.RankerResources()
		if err != nil {
			return nil, err
		}
		return rank.Load(data, substitute.NewGenerator(res))
	})
}
