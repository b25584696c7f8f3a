// Package build runs the stages that turn a configuration into a bundle.
package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/sample"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/tokenize"
)

// Options are the limits of a run, none of which alters its result.
type Options struct {
	Workers int
	Memory  int64
	Report  *progress.Reporter
}

// A builder holds what the stages of one run share.
type builder struct {
	Options
	config   *config.Config
	draft    *bundle.Draft
	isSample bool // the configuration is the built-in one

	ranker       *rankerGold // once read
	checkedGuard bool
}

// A stage adds files to the draft, and returns its part of the closing summary.
// Planning one finds and checks its inputs, so that a fault in the last stage's
// is reported before the first has run for hours.
type stage struct {
	name string
	run  func(context.Context) (*summary.Section, error)
}

// A planner makes a stage.
type planner func(context.Context, *builder) (stage, error)

// Run builds the bundle that a configuration describes, whole or not at all.
func Run(ctx context.Context, configPath, out string, opts Options) error {
	return run(ctx, configPath, out, false, opts)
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
	return run(ctx, filepath.Join(dir, "sample.toml"), out, true, opts)
}

func run(ctx context.Context, configPath, out string, isSample bool, opts Options) (err error) {
	b := &builder{Options: opts, isSample: isSample}
	if b.config, err = config.Load(configPath, opts.Report.Warn); err != nil {
		return err
	}
	if b.draft, err = bundle.Begin(out); err != nil {
		return err
	}
	m := &b.draft.Manifest
	m.Tokeniser, m.Extractor, m.Sample = tokenize.Version, ingest.Version, isSample

	var planners []planner
	for _, name := range b.config.CorpusNames() {
		planners = append(planners, planCount(name))
	}
	planners = append(planners, b.resourcePlanners()...)
	if b.config.CWI != nil {
		planners = append(planners, planCWI, planStudy)
	}
	if b.config.Ranker != nil {
		planners = append(planners, planLanguageModels, planVectors, planAlign, planDSSM)
	}
	b.record("seed", b.config.Seed)
	b.record("corpora", b.config.Corpora)
	return b.finish(ctx, out, planners...)
}

// TrainCWI trains the models of complex words anew, on a bundle's counts, and
// repeats the study of their paper.
func TrainCWI(ctx context.Context, configPath, dir string, opts Options) error {
	return retrain(ctx, configPath, dir, []string{"cwi"}, opts, planCWI, planStudy)
}

// TrainDSSM trains the ranker anew, on a bundle's counts.
func TrainDSSM(ctx context.Context, configPath, dir string, opts Options) error {
	return retrain(ctx, configPath, dir, []string{"dssm", "ranker"}, opts, planDSSM)
}

func retrain(ctx context.Context, configPath, dir string, folders []string, opts Options, planners ...planner) (err error) {
	b := &builder{Options: opts}
	if b.config, err = config.Load(configPath, opts.Report.Warn); err != nil {
		return err
	}
	if b.draft, err = bundle.Revise(dir, folders...); err != nil {
		return err
	}
	return b.finish(ctx, dir, planners...)
}

// finish plans and runs the stages, commits the draft, and sums up.
func (b *builder) finish(ctx context.Context, dir string, planners ...planner) (err error) {
	defer func() { err = errors.Join(err, b.draft.Close()) }()
	start := time.Now()
	stages := make([]stage, len(planners))
	for i, plan := range planners {
		if stages[i], err = plan(ctx, b); err != nil {
			return err
		}
	}
	var closing strings.Builder
	for i, s := range stages {
		b.Report.Printf("step %d of %d: %s\n", i+1, len(stages), s.name)
		section, err := s.run(ctx)
		if err != nil {
			return err
		}
		closing.WriteString(section.String())
	}
	if err := b.draft.Commit(ctx, outputCredit); err != nil {
		return err
	}
	b.Report.Printf("\n%s\nwrote %s in %s\n", closing.String(), dir, summary.Duration(time.Since(start)))
	if b.draft.Manifest.Sample {
		b.Report.Warn(sampleNote)
	}
	return nil
}

// record puts a top-level key of the configuration in the manifest, and forgets
// the inputs that an earlier run listed under it.
func (b *builder) record(key string, value any) {
	m := &b.draft.Manifest
	m.Configuration[key] = value
	m.Inputs = slices.DeleteFunc(m.Inputs, func(f bundle.File) bool { return strings.HasPrefix(f.Use, key+".") })
}
