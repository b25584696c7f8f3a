package stagecache

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// unused is how long the cache of a bundle that is not being built is kept.
const unused = 30 * 24 * time.Hour

// ours matches the folders that For makes. The user may have a builds/ of their own.
var ours = regexp.MustCompile(`^[0-9a-f]{16}$`)

// For returns the cache, below root, of the bundle at an absolute path. It
// removes those of bundles that have not been built for a month.
func For(root, bundle string) (Cache, error) {
	sum := sha256.Sum256([]byte(bundle))
	builds := filepath.Join(root, "builds")
	c := Cache{filepath.Join(builds, hex.EncodeToString(sum[:8]))}
	if err := os.MkdirAll(c.Dir, 0o777); err != nil {
		return c, err
	}
	// Only its owner may set a folder's time, but anyone who writes in it renews that.
	mark := filepath.Join(c.Dir, "used")
	if err := errors.Join(os.WriteFile(mark, nil, 0o666), os.RemoveAll(mark)); err != nil {
		return c, err
	}
	others, err := os.ReadDir(builds)
	for _, other := range others {
		if info, err := other.Info(); err == nil && ours.MatchString(other.Name()) && time.Since(info.ModTime()) > unused {
			_ = os.RemoveAll(filepath.Join(builds, other.Name())) // the next build tries again
		}
	}
	return c, err
}
