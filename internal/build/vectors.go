package build

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/vectors"
)

var vectorsStage = &stage{
	name:    "train vectors",
	when:    hasRanker,
	command: "vectors", help: "Train word vectors from the corpora, and then any rankers",
	settings:  rankerGold, // for the sentences that it must leave out
	resources: []string{"resources.vectors", "resources.wordnet"},
	text:      true,
	writes:    []string{bundle.TrainedVectorsFile, bundle.RetrofittedFile},
	metrics:   []string{"vectors"},
	plan:      planVectors,
}

func planVectors(ctx context.Context, j *job) (work, error) {
	opts := vectors.Options{Seed: j.config.Seed, Workers: j.workers}
	if hasRanker(j.config) {
		sets, err := rankerSets(ctx, j)
		if err != nil {
			return nil, err
		}
		opts.Exclude = sets.guard().Matches
	}
	return func(ctx context.Context) (*summary.Section, error) {
		s := summary.New("word vectors")
		return s, trainVectors(ctx, j, opts, s)
	}, nil
}

func trainVectors(ctx context.Context, j *job, opts vectors.Options, s *summary.Section) error {
	res, err := j.earlier.Resources()
	if err != nil {
		return err
	}
	var corpora []vectors.Corpus
	for _, name := range slices.Sorted(maps.Keys(j.text)) {
		corpora = append(corpora, vectors.Corpus{Counts: res.Corpora[name], Text: j.text[name]})
	}
	trained, report, err := vectors.Train(ctx, corpora, opts)
	switch {
	case errors.Is(err, vectors.ErrTooLittleText):
		s.Add("trained", "none: %v", err)
	case err != nil:
		return err
	default:
		s.Add("trained", "%s words, %d dimensions", summary.Number(trained.Len()), trained.Dim())
		if err := j.write(bundle.TrainedVectorsFile, trained.Save); err != nil {
			return err
		}
	}
	if original := cmp.Or(res.Vectors, trained); original != nil && res.WordNet != nil {
		fitted, err := vectors.Retrofit(ctx, original, res.WordNet, j.workers)
		if err != nil {
			return err
		}
		s.Add("retrofitted", "%s words, to WordNet", summary.Number(fitted.Len()))
		if err := j.write(bundle.RetrofittedFile, fitted.Save); err != nil {
			return err
		}
	}
	return j.saveMetrics("vectors", report)
}
