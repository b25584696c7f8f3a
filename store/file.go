package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A file is a store that is open for reading. It is safe for concurrent use.
type file struct {
	path string
	db   *bolt.DB
}

// openFile opens a store, and returns its corpora too, in order of name.
func openFile(path string) (_ *file, corpora []Part, _ error) {
	stat, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	if !stat.Mode().IsRegular() || stat.Size() == 0 {
		return nil, nil, fmt.Errorf("%s: %w: it is empty, or not a file", path, ErrDamaged)
	}
	// Another store may take the name at any moment, so only the open file can say
	// what size this one has.
	var opened *os.File
	open := func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		if opened, err = os.OpenFile(name, flag, mode); err != nil {
			return nil, err
		}
		// bbolt would call a file that cannot be read invalid.
		if _, err := opened.ReadAt(make([]byte, 1), 0); err != nil {
			return nil, errors.Join(err, opened.Close())
		}
		return opened, nil
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: 500 * time.Millisecond, NoStatistics: true, OpenFile: open})
	if err != nil {
		return nil, nil, explainOpen(path, err)
	}
	f := &file{path: path, db: db}
	err = f.view(func(tx *bolt.Tx) (err error) {
		if err = checkFormat(tx, opened); err == nil {
			corpora, err = describe(tx.Bucket([]byte(corporaBucket)), Part{Path: path, file: stat})
		}
		return err
	})
	if err != nil {
		db.Close()
		return nil, nil, err
	}
	return f, corpora, nil
}

func checkFormat(tx *bolt.Tx, opened *os.File) error {
	stat, err := opened.Stat()
	if err != nil {
		return err
	}
	if size := stat.Size(); tx.Size() > size {
		return fmt.Errorf("%w: it is cut short at byte %d of %d", ErrDamaged, size, tx.Size())
	}
	if err := checkCatalogue(tx); err != nil {
		return err
	}
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return ErrDamaged
	}
	format, err := strconv.Atoi(string(meta.Get([]byte(formatKey))))
	if err != nil {
		return fmt.Errorf("%w: it has no format version", ErrDamaged)
	}
	if format > Format {
		return fmt.Errorf("%w: it has format %d, and this release reads up to %d", ErrNewer, format, Format)
	}
	return nil
}

// describe returns a copy of part for each corpus, with its description.
func describe(corpora *bolt.Bucket, part Part) (parts []Part, err error) {
	err = corpora.ForEachBucket(func(name []byte) error {
		var d description // whose Shard hides that of its Info, so each is decoded
		encoded := corpora.Bucket(name).Get([]byte(infoKey))
		switch {
		case errors.Join(json.Unmarshal(encoded, &d), json.Unmarshal(encoded, &d.Info), CheckName(d.Name)) != nil || d.Name != string(name):
			return fmt.Errorf("%w: the description of corpus %q is unreadable", ErrDamaged, name)
		case len(d.Orders) > MaxOrder:
			return fmt.Errorf("%w: corpus %q claims n-grams of order %d", ErrDamaged, name, len(d.Orders))
		}
		part.Info, part.Shard = d.Info, d.Shard
		parts = append(parts, part)
		return nil
	})
	return parts, err
}

func (f *file) close() error { return f.db.Close() }

// view lends fn a transaction. bbolt trusts its file, and panics or faults on a
// damaged one; view turns both into ErrDamaged.
func (f *file) view(fn func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w: its index is unreadable", ErrDamaged)
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", f.path, err)
		}
	}()
	return f.db.View(fn)
}

// blocks visits the entries of a table in order, unchecked, and valid only during
// the call.
func (f *file) blocks(corpus string, t table, visit func(entry) error) error {
	return f.view(func(tx *bolt.Tx) error {
		return newIndex(tx).blocks(corpus, t, nil, func(leaf page, i int) error { return visit(entry{leaf.key(i), leaf.value(i)}) })
	})
}

// entries returns copies of the entries of a table from the first whose key is
// at least from, stopping once they come to size bytes. It checks each block.
func (f *file) entries(corpus string, t table, from []byte, size int) ([]entry, error) {
	var found []entry
	err := f.view(func(tx *bolt.Tx) error {
		return newIndex(tx).blocks(corpus, t, from, func(leaf page, i int) error {
			value := leaf.value(i)
			if _, ok := unseal(value); !ok {
				return fmt.Errorf("%w: a block of table %s in corpus %q fails its check", ErrDamaged, t.bucket(), corpus)
			}
			found = append(found, entry{bytes.Clone(leaf.key(i)), bytes.Clone(value)})
			if size -= len(value); size <= 0 {
				return errEnough
			}
			return nil
		})
	})
	return found, err
}

// after returns the least key that is greater than those of all the entries.
func after(entries []entry) []byte {
	return append(bytes.Clone(entries[len(entries)-1].key), 0)
}
