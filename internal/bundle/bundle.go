// Package bundle reads and writes bundles: folders that hold a store, models and
// a manifest, and that are all a consumer needs.
package bundle

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/resource"
	"github.com/lexmill/lexmill/train/substitute"
)

// A Bundle is an open bundle.
type Bundle struct {
	Dir      string
	Manifest Manifest
	Store    *store.Store

	// These are large, and several models share them.
	resources       once[resource.Set]
	rankerResources once[substitute.Resources]
}

// A once holds what is read when it is first asked for.
type once[T any] struct {
	sync.Once
	value T
	err   error
}

func (o *once[T]) get(read func() (T, error)) (T, error) {
	o.Do(func() { o.value, o.err = read() })
	return o.value, o.err
}

// Open opens the bundle in dir.
func Open(dir string) (*Bundle, error) {
	// Models are read later, and a refresh may by then have moved a link.
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	m, err := readManifest(dir)
	if err != nil {
		return nil, err
	}
	s, err := store.Open(filepath.Join(dir, StoreFile))
	if err != nil {
		return nil, err
	}
	return &Bundle{Dir: dir, Manifest: m, Store: s}, nil
}

// Close releases the bundle's store.
func (b *Bundle) Close() error { return b.Store.Close() }

// load passes a model's file to parse. stage is the one that writes the file.
func load[T any](b *Bundle, name, stage string, parse func([]byte) (T, error)) (model T, err error) {
	path := filepath.Join(b.Dir, filepath.FromSlash(name))
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return model, fmt.Errorf("%s has no %s; add it with lexmill train %s", b.Dir, name, stage)
	}
	if err != nil {
		return model, err
	}
	if model, err = parse(data); err == nil {
		err = b.Manifest.vouch(name, data)
	}
	if err != nil {
		return model, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}
