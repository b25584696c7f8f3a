package build

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
)

// Count runs a count with progress and warnings, and returns its summary.
func Count(ctx context.Context, job stats.Job, report *progress.Reporter) (*summary.Section, error) {
	_, size, err := ingest.List(job.Sources)
	if err != nil {
		return nil, err
	}
	if job.MinCount > 1 && job.NGrams < 2 {
		report.Warn(fmt.Sprintf("corpus %s: a minimum count applies to n-grams, and none are counted; every word is kept", job.Corpus))
	}
	start := time.Now()
	task := report.Bytes("reading", size)
	defer report.Finish()
	job.Read.Warn, job.Read.Progress = report.Warn, task.Add
	job.Merging = func(done, total int) {
		if done == 0 {
			task = report.Steps("merging", total)
		} else {
			task.Add(1)
		}
	}
	result, err := stats.Count(ctx, job)
	if err != nil {
		return nil, err
	}
	if result.Info.Documents == 0 {
		report.Warn(fmt.Sprintf("corpus %s is empty: no page that was read has prose", job.Corpus))
	}
	if result.Truncated > 0 {
		report.Warn(fmt.Sprintf("corpus %s: %d tokens are longer than the limit of %d bytes, and were counted under their beginnings", job.Corpus, result.Truncated, store.MaxToken))
	}
	return summary.Counting(result, time.Since(start)), nil
}

// The n-grams that are counted for a ranker, unless a corpus asks for others.
// docs/language-model.md has the reasons.
const (
	rankerOrder    = 3
	rankerMinCount = 2
)

func planCount(name string) planner {
	return func(ctx context.Context, b *builder) (stage, error) {
		c := b.config.Corpora[name]
		sources, err := b.files(ctx, "corpora."+name+".files", c.Files)
		for i := range sources {
			sources[i].Encoding = cmp.Or(sources[i].Encoding, c.Encoding)
		}
		job := stats.Job{
			Store: b.draft.Path(bundle.StoreFile), Corpus: name, Sources: sources,
			NGrams: c.NGrams, MinCount: c.MinCount, Memory: b.Memory,
			Read: ingest.Options{
				Workers: b.Workers, Format: c.Format, TextField: c.TextField, Language: c.Language,
				AcceptIncomplete: c.AcceptIncomplete, SkipOversized: c.SkipOversized,
			},
		}
		if b.config.Ranker != nil {
			job.TokenCache = b.tokenCache(name)
			if c.NGrams == 0 {
				job.NGrams, job.MinCount = rankerOrder, cmp.Or(c.MinCount, rankerMinCount)
			}
		}
		return stage{"count " + name, func(ctx context.Context) (*summary.Section, error) {
			return Count(ctx, job, b.Report)
		}}, err
	}
}
