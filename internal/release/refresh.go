package release

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/lexmill/lexmill/internal/build"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
)

// Options steer a refresh. Force also builds when nothing has changed.
type Options struct {
	build.Options
	Accept bool // publish even if the quality gate would refuse
}

// An Outcome says what a refresh left as the current release.
type Outcome struct {
	Release   string // its name; empty if there is none
	Published bool   // by this refresh
}

// Refresh builds and publishes a release, unless nothing has changed. If the
// quality gate refuses it, the error wraps ErrRefused.
func Refresh(ctx context.Context, configPath, dir string, opts Options) (o Outcome, err error) {
	c, err := config.Load(configPath, opts.Report.Warn)
	if err != nil {
		return o, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return o, err
	}
	r, err := open(dir)
	if err != nil {
		return o, err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	if o.Release, err = r.current(); err != nil {
		return o, err
	}
	changed, err := r.buildCandidate(ctx, c, o.Release, opts)
	if err != nil {
		return o, err
	}
	if changed {
		highest, err := r.gate(c.Refresh, o.Release, opts)
		if err != nil {
			return o, err
		}
		name, err := r.publish(o.Release, highest)
		if err != nil {
			return o, err
		}
		o = Outcome{name, true}
	}
	return o, r.prune(c.Refresh.Keep)
}

// buildCandidate leaves the bundle that c describes as the candidate, unless that
// is the current release, or one that was rolled back from.
func (r *root) buildCandidate(ctx context.Context, c *config.Config, current string, opts Options) (changed bool, err error) {
	opts.StageCache, opts.Previous = r.path("cache"), r.path("current")
	b, err := build.Prepare(ctx, c, r.path("candidate"), opts.Options)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, b.Close()) }()
	rolledBack, err := r.rolledBack()
	switch published := fingerprintOf(r.path("current")); {
	case err != nil:
		return false, err
	case opts.Force:
	case published == b.Fingerprint():
		opts.Report.Printf("nothing has changed since release %s\n", current)
		return false, nil
	case slices.Contains(rolledBack, b.Fingerprint()):
		if published == "" {
			return false, fmt.Errorf("%s is missing or damaged, and nothing has changed since the rollback; roll back to another release, or use --force", r.path("current"))
		}
		opts.Report.Warn(fmt.Sprintf("nothing has changed since the rollback to %s; --force builds again", current))
		return false, nil
	case !opts.Accept && fingerprintOf(r.path("candidate")) == b.Fingerprint():
		// An old candidate serves only to refuse quickly. It may have been altered
		// since, so what is published is put together again from the cache.
		if _, err := r.gate(c.Refresh, current, opts); errors.Is(err, ErrRefused) {
			opts.Report.Printf("nothing has changed since the candidate was built\n")
			return false, err
		}
	}
	return true, b.Run(ctx)
}

// fingerprintOf returns a bundle's fingerprint, or "" if the bundle is absent or
// plainly damaged. It reads no more than the manifest, so as to be quick.
func fingerprintOf(dir string) string {
	b, err := bundle.Open(dir)
	if err != nil {
		return ""
	}
	defer b.Close()
	for _, f := range b.Manifest.Outputs {
		if info, err := os.Stat(filepath.Join(b.Dir, f.Path)); err != nil || info.Size() != f.Size {
			return ""
		}
	}
	return b.Manifest.Fingerprint
}
