package align

import (
	"context"
	"slices"

	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/train/internal/compute"
)

// Config says what to align. Either source may be absent; without both, the
// model is empty.
type Config struct {
	// Normal and Simple hold the articles, which are used only if both are given.
	// The smaller is held in memory, and the other streamed.
	Normal, Simple *tokencache.Cache
	// Pairs are sentences that are already aligned.
	Pairs []Pair
	// Exclude reports whether a sentence must stay out, and its partner with it.
	// It gets tokens joined by spaces, from several goroutines. It may be nil.
	Exclude func(sentence string) bool

	MaxExamples int    // the most examples to return
	Seed        uint64 // chooses the examples, and nothing else
	Workers     int    // 0 is one for each processor; it does not affect the result
}

// A Pair is a sentence and its simpler version, which may be several sentences.
// Each side is tokens in their own letter case, joined by single spaces.
type Pair struct{ Normal, Simple string }

// A Result is all that [Train] learns.
type Result struct {
	Model    *Model
	Examples []Example
	Report   Report
}

// A Report says what was found. ArticleSentencePairs + ReadyPairs =
// TooLong + DroppedByGuard + Repeated + SentencePairs.
type Report struct {
	ArticlesPaired       int `json:"articles_paired"`
	ArticleSentencePairs int `json:"article_sentence_pairs"`
	ReadyPairs           int `json:"ready_pairs"`
	TooLong              int `json:"too_long"`
	DroppedByGuard       int `json:"dropped_by_guard"`
	Repeated             int `json:"repeated"`
	SentencePairs        int `json:"sentence_pairs"` // whose words were aligned

	Substitutions     int `json:"substitutions"`      // places where a word was replaced
	SubstitutionPairs int `json:"substitution_pairs"` // distinct pairs of forms among those
	LemmaPairs        int `json:"lemma_pairs"`        // distinct pairs of lemmas
	Examples          int `json:"examples"`
}

// Train aligns the sources. The same sources and seed give the same result.
func Train(ctx context.Context, cfg Config) (*Result, error) {
	c := newCorpus()
	if cfg.Normal != nil && cfg.Simple != nil {
		if err := c.addArticles(ctx, cfg); err != nil {
			return nil, err
		}
	}
	if err := c.addReady(ctx, cfg); err != nil {
		return nil, err
	}
	if err := c.alignWords(ctx, cfg.Workers); err != nil {
		return nil, err
	}
	r := &Result{Model: c.model(), Examples: c.examples(cfg.MaxExamples, cfg.Seed), Report: c.report}
	r.Report.SentencePairs, r.Report.Examples = len(c.pairs), len(r.Examples)
	r.Report.SubstitutionPairs, r.Report.Substitutions = r.Model.Forms.size()
	r.Report.LemmaPairs, _ = r.Model.Lemmas.size()
	return r, nil
}

// batch is the number of sentence pairs in one job for a worker.
const batch = 1024

func (c *corpus) addReady(ctx context.Context, cfg Config) error {
	c.report.ReadyPairs = len(cfg.Pairs)
	batches := slices.Collect(slices.Chunk(cfg.Pairs, batch))
	return inOrder(ctx, cfg.Workers, len(batches), func(i int) (screened, error) {
		return screen(batches[i], cfg.Exclude), nil
	}, c.add)
}

// inOrder runs n jobs in parallel, and hands their results to use one at a
// time, in order. It goes in waves, so that few results are waiting at once.
func inOrder[T any](ctx context.Context, workers, n int, job func(i int) (T, error), use func(T)) error {
	wave := 16 * compute.Workers(workers)
	for start := 0; start < n; start += wave {
		results := make([]T, min(wave, n-start))
		err := compute.Each(ctx, len(results), workers, func(_ context.Context, i int) (err error) {
			results[i], err = job(start + i)
			return err
		})
		if err != nil {
			return err
		}
		for _, r := range results {
			use(r)
		}
	}
	return nil
}
