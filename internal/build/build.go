// Package build runs the stages that turn a configuration into a bundle.
// stages.go lists them.
package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/ingest/fetch"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/sample"
	"github.com/lexmill/lexmill/internal/stagecache"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/tokenize"
)

// Options say how to run, and none of them alters a count or a model.
type Options struct {
	Workers int
	Memory  int64
	Report  *progress.Reporter

	Downloads fetch.Options // what it leaves empty comes from the environment

	// The results of stages are kept in StageCache, or if that is empty, in the
	// bundle's own folder of the downloads' cache.
	StageCache string
	NoCache    bool // no result outlives the run
	Force      bool // run every stage, whatever is cached

	CheckpointEvery time.Duration // as in stats.Job

	// Previous is the bundle that the report tells the changes from. If it is empty,
	// that is the one being replaced.
	Previous string
}

// A builder holds what the stages of one run share.
type builder struct {
	Options
	config   *config.Config
	draft    *bundle.Draft
	dir      string // the bundle, as the user named it
	isSample bool   // the configuration is the built-in one

	cache   stagecache.Cache
	digests *stagecache.Digests
	program string                     // its digest
	counted map[string]stagecache.Key  // by corpus
	metrics map[string]json.RawMessage // that the current stage has saved

	ranker            *rankerGold // once read
	warnedOfResources bool
}

// A Build has found its inputs and locked its bundle, and is ready to run.
type Build struct{ b *builder }

// Prepare starts the build that a configuration describes. Close it afterwards.
func Prepare(ctx context.Context, c *config.Config, out string, opts Options) (Build, error) {
	return (&builder{Options: opts, config: c, dir: out}).prepare(ctx)
}

func (b *builder) prepare(ctx context.Context) (_ Build, err error) {
	if b.draft, err = bundle.Begin(b.dir); err != nil {
		return Build{}, err
	}
	defer func() {
		if err != nil {
			b.draft.Close()
		}
	}()
	if err := b.openCache(ctx); err != nil {
		return Build{}, err
	}
	if err := b.download(ctx); err != nil {
		return Build{}, err
	}
	m := &b.draft.Manifest
	m.Tokeniser, m.Extractor, m.Sample = tokenize.Version, ingest.Version, b.isSample
	b.record("seed", b.config.Seed)
	b.record("corpora", b.config.Corpora)
	m.Fingerprint, err = b.fingerprint(ctx)
	return Build{b}, err
}

// Fingerprint is the one that the bundle's manifest will have.
func (p Build) Fingerprint() string { return p.b.draft.Manifest.Fingerprint }

// Run puts the bundle in place, whole or not at all.
func (p Build) Run(ctx context.Context) error {
	counts, err := p.b.planCounts(ctx, p.b.config.Ranker != nil)
	if err != nil {
		return err
	}
	return p.b.run(ctx, counts, p.b.steps(), true)
}

// Close discards what has not been put in place.
func (p Build) Close() error { return p.b.draft.Close() }

// Run builds the bundle that a configuration file describes.
func Run(ctx context.Context, configPath, out string, opts Options) error {
	return (&builder{Options: opts, dir: out}).build(ctx, configPath)
}

const sampleNote = "this bundle is built from a small, invented, model-labelled sample: its scores mean nothing"

// Sample builds a bundle from the invented data that is built into the program.
func Sample(ctx context.Context, out string, opts Options) error {
	dir, err := os.MkdirTemp("", "lexmill-sample-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, sample.Files()); err != nil {
		return err
	}
	opts.NoCache = true
	return (&builder{Options: opts, dir: out, isSample: true}).build(ctx, filepath.Join(dir, "sample.toml"))
}

func (b *builder) build(ctx context.Context, configPath string) (err error) {
	if b.config, err = config.Load(configPath, b.Report.Warn); err != nil {
		return err
	}
	p, err := b.prepare(ctx)
	if err != nil {
		return err
	}
	return errors.Join(p.Run(ctx), p.Close())
}

// run plans the steps, runs the counts and then the steps, commits the draft,
// and sums up. Only a whole build gives the draft the counts, or caches steps.
func (b *builder) run(ctx context.Context, counts []count, steps []step, whole bool) (err error) {
	start := time.Now()
	if !whole {
		if err := b.draft.Confirm(ctx); err != nil {
			return err
		}
	}
	steps = slices.Concat(steps, b.closingSteps())
	stages := make([]stage, len(steps))
	for i, s := range steps {
		if stages[i], err = s.plan(ctx, b); err != nil {
			return err
		}
	}
	if err := b.checkRoom(counts); err != nil {
		return err
	}
	var names []string
	var closing strings.Builder
	next := func(name string) (title string) {
		names = append(names, name)
		return fmt.Sprintf("step %d of %d: %s", len(names), len(counts)+len(stages), name)
	}
	for _, c := range counts {
		text, err := b.count(ctx, next(c.stage()), c)
		if err != nil {
			return err
		}
		closing.WriteString(text)
	}
	if whole {
		if err := b.joinCounts(ctx, counts); err != nil {
			return err
		}
	}
	if err := b.checkDocuments(); err != nil {
		return err
	}
	for i, s := range stages {
		text, err := b.runStage(ctx, next(s.name), s, steps[i].sections, whole)
		if err != nil {
			return err
		}
		closing.WriteString(text)
	}
	if whole {
		if err := b.cache.Prune(names); err != nil {
			return err
		}
	}
	if err := b.draft.Commit(ctx); err != nil {
		return err
	}
	b.Report.Printf("\n%s\nwrote %s in %s\n", closing.String(), b.dir, summary.Duration(time.Since(start)))
	if b.draft.Manifest.Sample {
		b.Report.Warn(sampleNote)
	}
	return nil
}

func (b *builder) runStage(ctx context.Context, title string, s stage, sections []string, cached bool) (string, error) {
	b.metrics = map[string]json.RawMessage{}
	if cached && sections != nil {
		return b.runOrRestore(ctx, title, s, b.key(sections))
	}
	b.Report.Printf("%s\n", title)
	section, err := s.run(ctx)
	if err != nil {
		return "", err
	}
	return section.String(), nil
}

// record puts a top-level key of the configuration in the manifest, and forgets
// the inputs that an earlier run listed under it.
func (b *builder) record(key string, value any) {
	m := &b.draft.Manifest
	m.Configuration[key] = value
	m.Inputs = slices.DeleteFunc(m.Inputs, func(f bundle.File) bool { return strings.HasPrefix(f.Use, key+".") })
}
