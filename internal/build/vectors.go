package build

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/vectors"
)

func planVectors(ctx context.Context, b *builder) (stage, error) {
	opts := vectors.Options{Seed: b.config.Seed, Workers: b.Workers}
	if b.config.Ranker != nil {
		sets, err := b.rankerSets(ctx)
		if err != nil {
			return stage{}, err
		}
		opts.Exclude = sets.guard.Matches
	}
	return stage{"train vectors", func(ctx context.Context) (*summary.Section, error) {
		s := summary.New("word vectors")
		return s, b.withText(func(set train.Resources, text map[string]*tokencache.Cache) error {
			return b.trainVectors(ctx, set, text, opts, s)
		})
	}}, nil
}

func (b *builder) trainVectors(ctx context.Context, set train.Resources, text map[string]*tokencache.Cache, opts vectors.Options, s *summary.Section) error {
	var corpora []vectors.Corpus
	for _, name := range slices.Sorted(maps.Keys(text)) {
		corpora = append(corpora, vectors.Corpus{Counts: set.Corpora[name], Text: text[name]})
	}
	trained, report, err := vectors.Train(ctx, corpora, opts)
	switch {
	case errors.Is(err, vectors.ErrTooLittleText):
		s.Add("trained", "none: %v", err)
	case err != nil:
		return err
	default:
		s.Add("trained", "%s words, %d dimensions", summary.Number(trained.Len()), trained.Dim())
		if err := b.draft.Write(bundle.TrainedVectorsFile, trained.Save); err != nil {
			return err
		}
	}
	if original := cmp.Or(set.Vectors, trained); original != nil && set.WordNet != nil {
		fitted, err := vectors.Retrofit(ctx, original, set.WordNet, b.Workers)
		if err != nil {
			return err
		}
		s.Add("retrofitted", "%s words, to WordNet", summary.Number(fitted.Len()))
		if err := b.draft.Write(bundle.RetrofittedFile, fitted.Save); err != nil {
			return err
		}
	}
	return b.saveMetrics("vectors", report)
}
