package bundle

import (
	"fmt"
	"strings"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// RankerFile holds the default ranker.
const RankerFile = "ranker/best.json"

// Rankers returns the names that Ranker accepts, the default first.
func Rankers() []string { return []string{"best", "dssm", "frequency"} }

// Ranker returns a ranker by name, or for "" the default. "frequency" is that in the
// corpus named simple.
func (b *Bundle) Ranker(name string) (rank.Ranker, error) {
	switch name {
	case "frequency":
		simple, err := b.Store.Corpus(train.SimpleCorpus)
		return rank.Frequency{Counts: simple}, err
	case "dssm":
		return b.DSSM()
	case "best", "":
		return b.BestRanker()
	}
	return nil, fmt.Errorf("%w as %q: use one of %s", ErrNoModel, name, strings.Join(Rankers(), ", "))
}

// BestRanker returns the default ranker.
func (b *Bundle) BestRanker() (*rank.Best, error) {
	return b.bestRanker.get(func() (*rank.Best, error) { return loadRanker(b, RankerFile, rank.Load) })
}

// sharedGenerator serves all the rankers, so that its caches are filled once.
func (b *Bundle) sharedGenerator() (*substitute.Generator, error) {
	return b.generator.get(func() (*substitute.Generator, error) {
		res, err := b.RankerResources()
		if err != nil {
			return nil, err
		}
		return substitute.NewGenerator(res), nil
	})
}

func loadRanker[T any](b *Bundle, name string, parse func([]byte, *substitute.Generator) (*T, error)) (*T, error) {
	return load(b, name, "dssm", func(data []byte) (*T, error) {
		g, err := b.sharedGenerator()
		if err != nil {
			return nil, err
		}
		return parse(data, g)
	})
}
