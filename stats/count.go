// Package stats counts words, lemmas and n-grams into a store, exactly, within
// a memory budget.
//
// One shared table would be simplest, but its lock would cap the workers, and
// English Wikipedia's would not fit in memory. So each worker counts whole
// documents into a table of its own. When that is full it is sorted, written to
// disk as a compressed run, and emptied. Since each document counts in only one
// run, adding the runs up gives exact document frequencies as well.
//
// The merge would then be a serial stage. To share it out too, every run is cut
// at the same few words, chosen from the first run to be written, and each range
// of words is merged and loaded by itself.
package stats

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// A Job says what to count, and where to put it.
type Job struct {
	Store   string // the path of the store, which need not exist
	Corpus  string // the corpus to create or replace
	Sources []ingest.Source
	Read    ingest.Options // its Workers also count and merge; with a Shard, see Merge

	NGrams   int    // the highest order of n-grams, up to store.MaxOrder; 0 for none
	MinCount uint64 // n-grams of two or more tokens that are rarer are not stored
	Memory   int64  // in bytes; 0 means DefaultMemory

	// TokenCache, if not empty, is where to keep the tokenised text as well.
	TokenCache string

	// Checkpoints, if not empty, is a folder of the count's own, in which it
	// saves its progress. A count that was killed resumes from there.
	Checkpoints string
	// CheckpointEvery is the time between checkpoints. If it is 0, that is a
	// minute, or longer if they prove costly.
	CheckpointEvery time.Duration

	// Merging, if not nil, is called once all is read, and then as each of the
	// ranges of words is finished, from several goroutines.
	Merging func(done, total int)
}

// A Result describes a finished count.
type Result struct {
	Info      store.Info
	Read      ingest.Summary
	Workers   int    // fewer than asked for if the memory did not allow them
	Runs      int    // spilled to disk
	RunBytes  int64  // that they took there
	Truncated uint64 // tokens counted under their first store.MaxToken bytes
}

// Count creates or replaces a corpus, wholly or not at all.
func Count(ctx context.Context, job Job) (Result, error) {
	b, err := divide(job.Memory, job.Read.Workers)
	if err != nil {
		return Result{}, err
	}
	result, err := count(ctx, job, b)
	return result, explainFullDisk(err, job.Store)
}

func count(ctx context.Context, job Job, b budget) (_ Result, err error) {
	w, err := store.Replace(job.Store, job.Corpus, job.NGrams)
	if err != nil {
		return Result{}, err
	}
	defer func() { err = errors.Join(err, w.Close()) }()

	spills := newSpills(w.Scratch(), b.ranges)
	defer spills.close()
	result, err := read(ctx, job, b, spills)
	if err != nil {
		return Result{}, err
	}
	if err := merge(ctx, b, spills, w, &result.Info, job.Merging); err != nil {
		return Result{}, err
	}
	return result, w.Commit(ctx, result.Info)
}

// read counts the job's documents into runs.
func read(ctx context.Context, job Job, b budget, spills *spills) (_ Result, err error) {
	var cache *tokencache.Writer
	if job.TokenCache != "" {
		if cache, err = tokencache.Create(job.TokenCache); err != nil {
			return Result{}, err
		}
		defer func() {
			if err == nil {
				err = cache.Finish()
			}
			err = errors.Join(err, cache.Close())
		}()
	}
	var first atomic.Pointer[origin]
	counters := make([]*counter, b.workers)
	job.Read.Workers = b.workers
	summary, err := ingest.Read(ctx, job.Sources, job.Read, func(worker int, doc *ingest.Document) error {
		if err := sameLanguage(&first, doc); err != nil {
			return err
		}
		if counters[worker] == nil {
			counters[worker] = newCounter(spills, job.NGrams, hasLemmas(doc.Language), b.table)
			if cache != nil {
				counters[worker].cache = cache.NewBuffer()
			}
		}
		return counters[worker].add(ctx, doc)
	})
	if err != nil {
		return Result{}, err
	}

	result := Result{Read: summary, Workers: b.workers, Info: describe(job, summary)}
	if summary.Coverage != nil {
		if err := markShard(&result.Info, job, summary.Coverage); err != nil {
			return Result{}, err
		}
	}
	if o := first.Load(); o != nil {
		result.Info.Language, result.Info.Lemmas = o.language, hasLemmas(o.language)
	}
	g, ctx := errgroup.WithContext(ctx)
	for _, c := range counters {
		if c != nil {
			result.Info.Sentences += c.sentences
			result.Truncated += c.truncated
			g.Go(func() error { return c.spill(ctx, true) })
		}
	}
	err = g.Wait()
	result.Runs, result.RunBytes = spills.size()
	return result, err
}

func describe(job Job, read ingest.Summary) store.Info {
	info := store.Info{
		Name: job.Corpus, Tokeniser: tokenize.Version, Extractor: ingest.Version,
		Pages: read.Pages(), Documents: read.Documents, Skipped: map[string]uint64{},
		MinCount: job.minCount(), Orders: make([]store.Order, job.NGrams),
	}
	for reason, n := range read.Skipped {
		info.Skipped[string(reason)] = n
	}
	return info
}

func hasLemmas(language string) bool { return language == "en" }

type origin struct{ file, language string }

// sameLanguage keeps a corpus to the language of its first document.
func sameLanguage(first *atomic.Pointer[origin], doc *ingest.Document) error {
	if first.Load() == nil {
		first.CompareAndSwap(nil, &origin{doc.File, doc.Language})
	}
	if o := first.Load(); o.language != doc.Language {
		return fmt.Errorf("%s is in language %q, but %s is in %q; to count them as one corpus, give --language", doc.File, doc.Language, o.file, o.language)
	}
	return nil
}
