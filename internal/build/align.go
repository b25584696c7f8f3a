package build

import (
	"context"
	"io"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/align"
)

// maxExamples bounds the aligned sentences that a bundle keeps for pre-training.
const maxExamples = 20_000

func planAlign(ctx context.Context, b *builder) (stage, error) {
	sets, err := b.rankerSets(ctx)
	if err != nil {
		return stage{}, err
	}
	pairs, err := b.readyPairs()
	return stage{"align sentences and words", func(ctx context.Context) (*summary.Section, error) {
		var result *align.Result
		err := b.withText(func(_ train.Resources, text map[string]*tokencache.Cache) (err error) {
			result, err = align.Train(ctx, align.Config{
				Normal: text[train.NormalCorpus], Simple: text[train.SimpleCorpus], Pairs: pairs, Exclude: sets.guard.Matches,
				MaxExamples: maxExamples, Seed: b.config.Seed, Workers: b.Workers,
			})
			return err
		})
		if err != nil {
			return nil, err
		}
		if err := b.draft.Write(bundle.AlignmentsFile, result.Model.Save); err != nil {
			return nil, err
		}
		if err := b.draft.Write(bundle.ExamplesFile, func(w io.Writer) error { return align.WriteExamples(w, result.Examples) }); err != nil {
			return nil, err
		}
		r, s := result.Report, summary.New("alignment")
		s.Add("articles", "%s paired by title, between the corpora named %s and %s", summary.Number(r.ArticlesPaired), train.NormalCorpus, train.SimpleCorpus)
		s.Add("sentences", "%s pairs found and %s given; %s left out as near-duplicates of gold sentences",
			summary.Number(r.ArticleSentencePairs), summary.Number(r.ReadyPairs), summary.Number(r.DroppedByGuard))
		s.Add("words", "%s substitution pairs", summary.Number(r.SubstitutionPairs))
		return s, b.saveMetrics("alignment", r)
	}}, err
}

// readyPairs reads resources.aligned, which the resources' stage has recorded.
func (b *builder) readyPairs() (pairs []align.Pair, err error) {
	if b.config.Resources.Aligned == nil {
		return nil, nil
	}
	found, err := b.config.Resolve("resources.aligned", []config.Input{*b.config.Resources.Aligned})
	if err != nil {
		return nil, err
	}
	var sources []ingest.Source
	for _, in := range found {
		sources = append(sources, ingest.Source{Path: in.Path, Encoding: in.Encoding})
	}
	if sources, _, err = ingest.List(sources); err != nil {
		return nil, err
	}
	for _, src := range sources {
		more, err := input.Parse(src.Path, input.Options{Encoding: src.Encoding, Warn: b.Report.Warn},
			func(r io.Reader, name string, _ func(string)) ([]align.Pair, error) { return align.ReadPairs(r, name) })
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, more...)
	}
	return pairs, nil
}
