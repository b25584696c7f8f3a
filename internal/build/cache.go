package build

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/stagecache"
	"github.com/lexmill/lexmill/internal/staging"
)

// openCache finds the draft's cache, and takes the digest of the program itself.
// That stands for the version of the code, which no one can forget to raise.
func (b *builder) openCache(ctx context.Context) (err error) {
	b.cache.Dir = b.StageCache
	if b.cache.Dir == "" && !b.NoCache {
		root, err := b.Downloads.CacheDir()
		if err == nil {
			b.cache, err = stagecache.For(root, b.draft.Target())
		}
		if b.NoCache = err != nil; b.NoCache {
			b.Report.Warn(fmt.Sprintf("the results of stages will not be kept: %v", err))
		}
	}
	if b.NoCache {
		b.cache.Dir = filepath.Join(b.draft.Scratch(), "cache")
	}
	b.digests = b.cache.Digests()
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := b.digests.Of(ctx, self)
	b.program = program.SHA256
	return err
}

// newKey returns a key with what every stage depends on.
func (b *builder) newKey() stagecache.Key { return stagecache.Key{"the program": b.program} }

// key returns the key of a stage that depends on the counts, and on some
// top-level keys of the configuration and the files that they name.
func (b *builder) key(sections []string) stagecache.Key {
	key, m := b.newKey(), &b.draft.Manifest
	for name, counts := range b.counted {
		key["corpus "+name] = digest(counts)
	}
	for _, section := range sections {
		key["the setting of "+section] = digest(m.Configuration[section])
		for _, f := range m.Inputs {
			if strings.HasPrefix(f.Use, section+".") {
				key[f.Path] = f.SHA256
			}
		}
	}
	return key
}

// digest stands for a value in a key.
func digest(v any) string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(v); err != nil {
		panic(err) // keys are made of plain values
	}
	return hex.EncodeToString(h.Sum(nil))
}

// cached returns a stage's earlier result, or runs it, and says which and why.
// run must leave its files in the stage's folder of the cache.
func (b *builder) cached(ctx context.Context, title, name string, key stagecache.Key, keep []string, run func() (stagecache.Result, error)) (_ stagecache.Result, ran bool, err error) {
	r, why := stagecache.Result{}, "forced"
	if !b.Force {
		r, why = b.cache.Get(ctx, name, key)
	}
	switch {
	case why == "":
		b.Report.Printf("%s: up to date\n", title)
		return r, false, nil
	case b.NoCache:
		b.Report.Printf("%s\n", title)
	default:
		b.Report.Printf("%s: %s\n", title, why)
	}
	if b.Force {
		keep = nil
	}
	if err := b.cache.Forget(name, keep...); err != nil {
		return r, false, err
	}
	if r, err = run(); err != nil || b.NoCache {
		return r, true, err
	}
	return r, true, b.cache.Put(ctx, name, key, r)
}

// runOrRestore gives the draft a stage's files and metrics, and returns its summary.
func (b *builder) runOrRestore(ctx context.Context, title string, s stage, key stagecache.Key) (string, error) {
	r, ran, err := b.cached(ctx, title, s.name, key, nil, func() (stagecache.Result, error) { return b.capture(ctx, s) })
	if err != nil || ran {
		return r.Summary, err
	}
	for _, name := range r.Files {
		if err := b.draft.Write(name, staging.CopyOf(b.cache.Path(s.name, name))); err != nil {
			return "", err
		}
	}
	for _, section := range slices.Sorted(maps.Keys(r.Metrics)) {
		if err := b.saveMetrics(section, r.Metrics[section]); err != nil {
			return "", err
		}
	}
	return r.Summary, nil
}

// capture runs a stage, and copies what it added to the draft into the cache. A
// link would be quicker, but damage to a bundle would then reach its successors.
func (b *builder) capture(ctx context.Context, s stage) (r stagecache.Result, err error) {
	before, err := b.draft.Files()
	if err != nil {
		return r, err
	}
	section, err := s.run(ctx)
	if err != nil {
		return r, err
	}
	r.Summary, r.Metrics = section.String(), b.metrics
	after, err := b.draft.Files()
	for _, name := range after {
		if !b.NoCache && name != bundle.MetricsFile && !slices.Contains(before, name) {
			path := b.cache.Path(s.name, name)
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777), staging.Create(path, staging.CopyOf(b.draft.Path(name))))
			r.Files = append(r.Files, name)
		}
	}
	return r, err
}

// fingerprint returns a digest of all that the bundle would depend on. It reads
// only those inputs that have been touched since the last build.
func (b *builder) fingerprint(ctx context.Context) (string, error) {
	inputs, all := b.config.Inputs(), []any{b.program, b.config}
	for _, key := range slices.Sorted(maps.Keys(inputs)) {
		_, files, err := b.list(ctx, key, inputs[key])
		if err != nil {
			return "", err
		}
		all = append(all, files)
	}
	return digest(all), b.digests.Save()
}
