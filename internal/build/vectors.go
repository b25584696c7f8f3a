package build

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/internal/tokencache"
	"github.com/lexmill/lexmill/internal/train/embed"
	"github.com/lexmill/lexmill/internal/train/resource"
)

func planVectors(ctx context.Context, b *builder) (stage, error) {
	opts := embed.Options{Seed: b.config.Seed, Workers: b.Workers}
	if b.config.Ranker != nil {
		sets, err := b.rankerSets(ctx)
		if err != nil {
			return stage{}, err
		}
		opts.Exclude = sets.guard.Matches
	}
	return stage{"train vectors", func(ctx context.Context) (*summary.Section, error) {
		s := summary.New("word vectors")
		return s, b.withText(func(set resource.Set, text map[string]*tokencache.Cache) error {
			return b.trainVectors(ctx, set, text, opts, s)
		})
	}}, nil
}

func (b *builder) trainVectors(ctx context.Context, set resource.Set, text map[string]*tokencache.Cache, opts embed.Options, s *summary.Section) error {
	var corpora []embed.Corpus
	for _, name := range slices.Sorted(maps.Keys(text)) {
		corpora = append(corpora, embed.Corpus{Counts: set.Corpora[name], Text: text[name]})
	}
	trained, report, err := embed.Train(ctx, corpora, opts)
	switch {
	case errors.Is(err, embed.ErrTooLittleText):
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
		fitted, err := embed.Retrofit(ctx, original, set.WordNet, b.Workers)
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
