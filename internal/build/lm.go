package build

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/lm"
)

// heldOutSentences is the most that a model gives up to measure its perplexity.
const heldOutSentences = 5000

func planLanguageModels(ctx context.Context, b *builder) (stage, error) {
	sets, err := b.rankerSets(ctx)
	return stage{"estimate language models", func(ctx context.Context) (*summary.Section, error) {
		s, reports := summary.New("language models"), map[string]lm.Report{}
		err := b.withText(func(set train.Resources, text map[string]*tokencache.Cache) error {
			for _, name := range slices.Sorted(maps.Keys(text)) {
				if len(set.Corpora[name].Info().Orders) < 2 {
					s.Add(name, "left out: the corpus has no n-grams")
					continue
				}
				r, err := b.languageModel(ctx, set.Corpora[name], text[name], sets.guard)
				if err != nil {
					return err
				}
				reports[name] = r
				s.Add(name, "order %d; held-out perplexity %.0f, with %.1f%% of tokens unknown; %s near-duplicates of gold sentences left out",
					len(r.Orders), r.HeldOut.Perplexity, 100*r.HeldOut.OOVRate, summary.Number(r.LeftOut))
			}
			return b.draft.WriteLines(bundle.GuardedFile, heldout.Fingerprints(sets.all()))
		})
		if err != nil {
			return nil, err
		}
		return s, b.saveMetrics("language_models", reports)
	}}, err
}

func (b *builder) languageModel(ctx context.Context, corpus *store.Corpus, text *tokencache.Cache, guard *heldout.Guard) (report lm.Report, err error) {
	leaks, err := guard.Collect(ctx, text, b.Workers)
	if err != nil {
		return report, err
	}
	heldOut, err := lm.Sample(ctx, text, leaks, heldOutSentences, b.config.Seed)
	if err != nil {
		return report, err
	}
	err = b.draft.Write(bundle.LanguageModelFile(corpus.Info().Name), func(w io.Writer) (err error) {
		report, err = lm.Build(ctx, w, corpus, leaks, lm.Options{HeldOut: heldOut})
		return err
	})
	return report, err
}
