package bundle

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/lexmill/lexmill/store"
)

// ErrWhichCorpus means that a Source has several corpora, and none was named.
var ErrWhichCorpus = errors.New("choose a corpus with --corpus")

// A Source of counts is a store, and the bundle that holds it, if one does.
type Source struct {
	Path   string // of the store
	Store  *store.Store
	Bundle *Bundle // nil for a bare store
}

// StoreSource opens a bare store.
func StoreSource(path string) (Source, error) {
	s, err := store.Open(path)
	return Source{Path: path, Store: s}, err
}

// OpenSource opens the bundle in dir.
func OpenSource(dir string) (Source, error) {
	b, err := Open(dir)
	if err != nil {
		return Source{}, err
	}
	return b.Source(), nil
}

// Source returns the bundle as a Source. Closing either closes both.
func (b *Bundle) Source() Source { return Source{filepath.Join(b.Dir, StoreFile), b.Store, b} }

// Corpus returns the corpus of that name, or for "" the only one. The warning is its [Caveat].
func (s Source) Corpus(name string) (c *store.Corpus, warning string, err error) {
	if names := s.Store.Names(); name == "" {
		if len(names) != 1 {
			return nil, "", fmt.Errorf("%w: %s", ErrWhichCorpus, strings.Join(names, ", "))
		}
		name = names[0]
	}
	if c, err = s.Store.Corpus(name); err != nil {
		return nil, "", err
	}
	return c, Caveat(c), nil
}

// Caveat returns a warning for the user if a corpus is only a shard, and otherwise "".
func Caveat(c *store.Corpus) string {
	info := c.Info()
	if info.Shard == nil {
		return ""
	}
	return fmt.Sprintf("corpus %s is only shard %d/%d of its input; lexmill merge sums the shards", info.Name, info.Shard.Index, info.Shard.Count)
}

// Close releases the bundle or the store.
func (s Source) Close() error {
	if s.Bundle != nil {
		return s.Bundle.Close()
	}
	return s.Store.Close()
}
