package build

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// openCache finds the draft's cache, and takes the digest of the program itself.
// That stands for the version of the code, which no one can forget to raise.
func (b *builder) openCache(ctx context.Context) (err error) {
	b.cache.dir = b.StageCache
	if b.cache.dir == "" && !b.NoCache {
		root, err := b.Downloads.CacheDir()
		if err == nil {
			b.cache, err = cacheFor(root, b.draft.Target())
		}
		if b.NoCache = err != nil; b.NoCache {
			b.Report.Warn(fmt.Sprintf("the results of stages will not be kept: %v", err))
		}
	}
	if b.NoCache {
		b.cache.dir = filepath.Join(b.draft.Scratch(), "cache")
	}
	b.digests = b.cache.digests()
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := b.digests.of(ctx, self)
	b.program = program.SHA256
	return err
}

// unused is how long the cache of a bundle that is not being built is kept.
const unused = 30 * 24 * time.Hour

// isOurs reports whether cacheFor could have named a folder. The user may have a
// builds/ of their own.
func isOurs(name string) bool { return len(name) == 16 && strings.Trim(name, "0123456789abcdef") == "" }

// cacheFor returns the cache, below root, of the bundle at an absolute path. It
// removes those of bundles that have not been built for a month.
func cacheFor(root, bundle string) (cache, error) {
	sum := sha256.Sum256([]byte(bundle))
	builds := filepath.Join(root, "builds")
	c := cache{filepath.Join(builds, hex.EncodeToString(sum[:8]))}
	if err := os.MkdirAll(c.dir, 0o777); err != nil {
		return c, err
	}
	// Only its owner may set a folder's time, but anyone who writes in it renews that.
	mark := filepath.Join(c.dir, "used")
	if err := errors.Join(os.WriteFile(mark, nil, 0o666), os.RemoveAll(mark)); err != nil {
		return c, err
	}
	others, err := os.ReadDir(builds)
	for _, other := range others {
		if info, err := other.Info(); err == nil && isOurs(other.Name()) && time.Since(info.ModTime()) > unused {
			_ = os.RemoveAll(filepath.Join(builds, other.Name())) // the next build tries again
		}
	}
	return c, err
}
