// Package lexmill lets a Go program use a bundle: the folder of counts and models
// that the command lexmill builds.
//
// [Open] a bundle once, and share it among goroutines. Its methods give the same
// answers as the commands:
//
//   - [Bundle.Lookup] counts a word or an n-gram;
//   - [Bundle.Identify] finds the complex words of a text;
//   - [Bundle.Simplify] puts simpler words in their place;
//   - [Bundle.Substitutes] proposes substitutes for one word;
//   - [Bundle.Rank] orders substitutes of your own.
//
// Text is UTF-8, though bytes that are not are tolerated. Positions are byte offsets
// in the string that was passed, so text[w.Start:w.End] is always the word w.
//
// # Memory
//
// A model is read by the first call that needs it, and kept until Close. A server
// can get that over with, and learn of a missing model, by simplifying the empty
// string when it starts. Caches are bounded.
//
// # New releases
//
// A Bundle answers from the release that it opened, even after lexmill build has
// replaced the folder, or lexmill refresh has moved the link named current and
// removed that release. To move on, open the path again and close the old Bundle.
package lexmill

import (
	"context"
	"errors"
	"sync"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/store"
)

// Failures that a caller may act on. Test for them with [errors.Is].
var (
	// ErrNoCorpus means that the bundle has no corpus of the name asked for.
	ErrNoCorpus = store.ErrNoCorpus
	// ErrNoModel means that the bundle lacks a model that the call needs, as one
	// that only counts does, or that the Options name a model that does not exist.
	ErrNoModel = bundle.ErrNoModel
	// ErrNewer means that the bundle, or a model in it, is in a format that needs a
	// later release of this package.
	ErrNewer = store.ErrNewer
	// ErrClosed means that Close was called before the call, or during it.
	ErrClosed = errors.New("the bundle is closed")
)

// A Bundle is an open bundle. It is safe for concurrent use, and calls run in
// parallel. What they return belongs to the caller, and stays valid after Close.
type Bundle struct {
	corpora []Corpus

	closing context.Context // done once Close is called
	cancel  context.CancelFunc

	mu    sync.RWMutex   // held for reading by each call, so that Close can wait
	inner *bundle.Bundle // nil once closed
}

// Open opens the bundle in the folder dir. It reads no model yet.
func Open(dir string) (*Bundle, error) {
	inner, err := bundle.Open(dir)
	if err != nil {
		return nil, err
	}
	b := &Bundle{corpora: describe(inner.Store), inner: inner}
	b.closing, b.cancel = context.WithCancel(context.Background())
	return b, nil
}

// Close releases the bundle's files and memory. It waits for calls in progress, which
// either finish or stop early with [ErrClosed].
func (b *Bundle) Close() error {
	b.cancel()
	b.mu.Lock()
	defer b.mu.Unlock()
	inner := b.inner
	if inner == nil {
		return ErrClosed
	}
	b.inner = nil
	return inner.Close()
}

// use lends the bundle to fn.
func (b *Bundle) use(fn func(*bundle.Bundle) error) error {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if b.inner == nil {
		return ErrClosed
	}
	return fn(b.inner)
}

// useAtLength is use for work that may be long. Close cancels fn's context.
func (b *Bundle) useAtLength(ctx context.Context, fn func(context.Context, *bundle.Bundle) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(b.closing, cancel)()
	err := b.use(func(inner *bundle.Bundle) error { return fn(ctx, inner) })
	if errors.Is(err, context.Canceled) && b.closing.Err() != nil {
		return ErrClosed
	}
	return err
}
