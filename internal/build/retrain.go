package build

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/tokenize"
)

// TrainCWI trains the models of complex words anew, on a bundle's counts, and
// repeats the study of their paper if the configuration asks for it.
func TrainCWI(ctx context.Context, configPath, dir string, opts Options) error {
	return revise(ctx, configPath, dir, opts, []string{"cwi"}, func(b *builder) error {
		if err := b.forgetStudy(); err != nil {
			return err
		}
		return b.run(ctx, nil, b.cwiSteps(), false)
	})
}

// TrainDSSM trains the rankers anew, on a bundle's counts and resources.
func TrainDSSM(ctx context.Context, configPath, dir string, opts Options) error {
	err := revise(ctx, configPath, dir, opts, []string{"dssm", "ranker"}, func(b *builder) error { return b.run(ctx, nil, rankerSteps(), false) })
	return guardNewRows(ctx, configPath, dir, opts, err)
}

// TrainVectors trains a bundle's word vectors anew, and any rankers, whose weights
// suit only the vectors that they were trained with.
func TrainVectors(ctx context.Context, configPath, dir string, opts Options) error {
	err := revise(ctx, configPath, dir, opts, []string{"vectors", "dssm", "ranker"}, func(b *builder) error {
		all := steps(nil, planVectors)
		if b.draft.Manifest.Configuration["ranker"] != nil {
			all = append(all, rankerSteps()...)
		}
		return b.runOnText(ctx, all)
	})
	return guardNewRows(ctx, configPath, dir, opts, err)
}

// guardNewRows follows a training that err stopped because of new gold rows. It learns
// again all that their sentences may have leaked into.
func guardNewRows(ctx context.Context, configPath, dir string, opts Options, err error) error {
	if !errors.Is(err, errUnguarded) {
		return err
	}
	opts.Report.Printf("%v, so these are learnt again\n", err)
	return revise(ctx, configPath, dir, opts, []string{"lm", "vectors", "align", "dssm", "ranker"}, func(b *builder) error {
		if b.draft.Manifest.Tokeniser != tokenize.Version { // the sentences are subtracted from the counts
			return errors.New("the bundle was counted by another tokeniser; run lexmill build")
		}
		return b.runOnText(ctx, slices.Concat(textSteps(), rankerSteps()))
	})
}

// runOnText runs steps that need the corpora's text. A bundle does not hold that, so
// unless it is cached, they are read again.
func (b *builder) runOnText(ctx context.Context, all []step) error {
	if err := b.openCache(ctx); err != nil {
		return err
	}
	if err := b.downloadCounted(ctx); err != nil {
		return err
	}
	built := b.corpusDigests()
	b.record("corpora", b.draft.Manifest.Configuration["corpora"])
	counts, err := b.planCounts(ctx, true)
	if err != nil {
		return err
	}
	if !slices.Equal(built, b.corpusDigests()) {
		return errors.New("the configuration's corpora are not those that the bundle counted; run lexmill build")
	}
	return b.run(ctx, counts, all, false)
}

func (b *builder) corpusDigests() (digests []string) {
	for _, f := range b.draft.Manifest.Inputs {
		if strings.HasPrefix(f.Use, "corpora.") {
			digests = append(digests, f.Use+" "+f.SHA256)
		}
	}
	return digests
}

// revise lends fn a builder whose draft is the bundle without some of its folders.
func revise(ctx context.Context, configPath, dir string, opts Options, folders []string, fn func(*builder) error) (err error) {
	b := &builder{Options: opts, dir: dir}
	if b.config, err = config.Load(configPath, opts.Report.Warn); err != nil {
		return err
	}
	if b.draft, err = bundle.Revise(dir, append(folders, bundle.ExportsFolder, bundle.ReportFile)...); err != nil {
		return err
	}
	if err := b.downloadGold(ctx); err != nil {
		return errors.Join(err, b.draft.Close())
	}
	if counted := b.draft.Manifest.Tokeniser; counted != tokenize.Version {
		b.Report.Warn(fmt.Sprintf("%s was counted by tokeniser %d, and this release has %d, so training may miss some words; run lexmill build", dir, counted, tokenize.Version))
	}
	b.draft.Manifest.Fingerprint = "" // no one configuration describes it now
	return errors.Join(fn(b), b.draft.Close())
}
