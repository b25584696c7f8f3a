package build

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/repeats"
	"github.com/lexmill/lexmill/internal/stagecache"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
)

// Count runs a count with progress and warnings, and returns its summary.
func Count(ctx context.Context, job stats.Job, report *progress.Reporter) (*summary.Section, error) {
	files, size, err := ingest.List(job.Sources)
	if err != nil {
		return nil, err
	}
	if err := countingNeed(job, files).check(filepath.Dir(job.Store), report.Warn); err != nil {
		return nil, err
	}
	if job.MinCount > 1 && job.NGrams < 2 {
		report.Warn(fmt.Sprintf("corpus %s: a minimum count applies to n-grams, and none are counted; every word is kept", job.Corpus))
	}
	start := time.Now()
	task := report.Bytes("reading", size/int64(max(job.Read.Shard.Count, 1)))
	defer report.Finish()
	job.Read.Warn, job.Read.Progress = report.Warn, task.Add
	job.Note = func(msg string) { report.Printf("%s\n", msg) }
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
	if isLumped(result.Info) {
		report.Warn(describeLumped(result.Info) + "; " + howToSplit)
	}
	if result.Truncated > 0 {
		report.Warn(fmt.Sprintf("corpus %s: %d tokens are longer than the limit of %d bytes, and were counted under their beginnings", job.Corpus, result.Truncated, store.MaxToken))
	}
	return summary.Counting(result, time.Since(start)), nil
}

// A count is the stage that counts one corpus, into a store of its own in the
// cache, so that a change to one corpus does not recount the others.
type count struct {
	job stats.Job
	key stagecache.Key

	files []bundle.File // the manifest's entry for each of job.Sources
}

func (c count) stage() string { return "count " + c.job.Corpus }

// checkpoints names the count's folder of checkpoints after its key. A checkpoint
// itself knows files only by size and time, and the program only by its version.
func (c count) checkpoints() string { return "checkpoints-" + digest(c.key)[:16] }

// tokensFile is the token cache, in a count's folder of the cache.
const tokensFile = "tokens"

// planCounts finds the files of each corpus. withText keeps their token caches.
func (b *builder) planCounts(ctx context.Context, withText bool) (counts []count, err error) {
	b.counted = map[string]stagecache.Key{}
	for _, name := range b.config.CorpusNames() {
		c, err := b.planCount(ctx, name, withText)
		if err != nil {
			return nil, err
		}
		counts, b.counted[name] = append(counts, c), c.key
	}
	return counts, nil
}

func (b *builder) planCount(ctx context.Context, name string, withText bool) (count, error) {
	corpus, listed := b.config.Corpora[name], len(b.draft.Manifest.Inputs)
	sources, err := b.files(ctx, "corpora."+name+".files", corpus.Files)
	if err != nil {
		return count{}, err
	}
	if err := repeats.CheckNames(sources); err != nil { // before another corpus takes hours
		return count{}, fmt.Errorf("corpus %s: %w", name, err)
	}
	files := slices.Clone(b.draft.Manifest.Inputs[listed:])
	var contents []string
	for i, f := range files {
		sources[i].Encoding = cmp.Or(sources[i].Encoding, corpus.Encoding)
		contents = append(contents, f.SHA256, sources[i].Encoding, path.Base(f.Path)) // a text's name is its title
	}
	c := count{key: b.newKey(), files: files, job: stats.Job{
		Corpus: name, Sources: sources, Date: corpus.Query().Date, Memory: b.Memory,
		Read: ingest.Options{
			Workers: b.Workers, Format: corpus.Format, TextField: corpus.TextField, Language: corpus.Language,
			AcceptIncomplete: corpus.AcceptIncomplete, SkipOversized: corpus.SkipOversized,
		},
	}}
	job, read := &c.job, &c.job.Read
	job.Store = b.cache.Path(c.stage(), bundle.StoreFile)
	if withText {
		job.TokenCache = b.tokenCache(name)
	}
	job.NGrams, job.MinCount = b.config.NGrams(corpus)
	c.key["its files"] = digest(contents)
	c.key["its settings"] = digest([]any{name, job.Date, job.NGrams, job.MinCount, withText, read.Format, read.TextField, read.Language, read.AcceptIncomplete, read.SkipOversized})
	if !b.NoCache {
		job.Checkpoints, job.CheckpointEvery = b.cache.Path(c.stage(), c.checkpoints()), b.CheckpointEvery
	}
	return c, nil
}

// tokenCache returns where counting keeps a corpus's text for the later stages.
func (b *builder) tokenCache(corpus string) string {
	return b.cache.Path(count{job: stats.Job{Corpus: corpus}}.stage(), tokensFile)
}

// count runs a count unless its result is cached, and returns its summary.
func (b *builder) count(ctx context.Context, title string, c count) (string, error) {
	unfinished := []string{c.checkpoints()}
	if c.job.TokenCache != "" {
		unfinished = append(unfinished, tokensFile)
	}
	r, _, err := b.cached(ctx, title, c.stage(), c.key, unfinished, func() (r stagecache.Result, err error) {
		section, err := Count(ctx, c.job, b.Report)
		if err != nil {
			return r, err
		}
		if err := b.checkUnchanged(ctx, c); err != nil {
			return r, err
		}
		r.Summary, r.Files = section.String(), []string{bundle.StoreFile}
		if c.job.TokenCache != "" {
			r.Files = append(r.Files, tokensFile)
		}
		return r, nil
	})
	return r.Summary, err
}

// checkUnchanged fails if a file was written to or replaced since it was hashed.
// Its counts would be cached, and listed in the manifest, under the wrong digest.
func (b *builder) checkUnchanged(ctx context.Context, c count) error {
	for i, planned := range c.files {
		if planned.URL != "" {
			continue // a download never changes
		}
		file := c.job.Sources[i].Path
		if now, err := b.digests.Of(ctx, file); err != nil {
			return err
		} else if now.SHA256 != planned.SHA256 {
			return fmt.Errorf("%s changed during the build; run it again", file)
		}
	}
	return nil
}

// joinCounts gives the draft its store.
func (b *builder) joinCounts(ctx context.Context, counts []count) error {
	var parts []string
	for _, c := range counts {
		parts = append(parts, c.job.Store)
	}
	return store.Join(ctx, b.draft.Path(bundle.StoreFile), parts...)
}
