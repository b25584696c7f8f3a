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
	Path string
	db   *bolt.DB
}

// openFile opens a store whose format is at most newest. It returns the descriptions
// of its corpora too, in order of name.
func openFile[Info any](path string, newest int) (_ *file, corpora []Info, _ error) {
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
	f := &file{Path: path, db: db}
	err = f.view(func(tx *bolt.Tx) (err error) {
		if err = checkFormat(tx, opened, newest); err == nil {
			corpora, err = describe[Info](tx.Bucket([]byte(corporaBucket)))
		}
		return err
	})
	if err != nil {
		db.Close()
		return nil, nil, err
	}
	return f, corpora, nil
}

func checkFormat(tx *bolt.Tx, opened *os.File, newest int) error {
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
	if format > newest {
		return fmt.Errorf("%w: it has format %d, and this release reads up to %d", ErrNewer, format, newest)
	}
	return nil
}

func describe[Info any](corpora *bolt.Bucket) (infos []Info, err error) {
	err = corpora.ForEachBucket(func(name []byte) error {
		var (
			named struct{ Name string }
			info  Info
		)
		encoded := corpora.Bucket(name).Get([]byte(infoKey))
		if errors.Join(json.Unmarshal(encoded, &named), json.Unmarshal(encoded, &info), CheckName(named.Name)) != nil || named.Name != string(name) {
			return fmt.Errorf("%w: the description of corpus %q is unreadable", ErrDamaged, name)
		}
		infos = append(infos, info)
		return nil
	})
	return infos, err
}

// Close releases the file.
func (f *file) Close() error { return f.db.Close() }

// view lends fn a transaction. bbolt trusts its file, and panics or faults on a
// damaged one; view turns both into ErrDamaged.
func (f *file) view(fn func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w: its index is unreadable", ErrDamaged)
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", f.Path, err)
		}
	}()
	return f.db.View(fn)
}

// Blocks visits the entries of a table in order, unchecked, and valid only during
// the call.
func (f *file) Blocks(corpus string, t table, visit func(entry) error) error {
	return f.view(func(tx *bolt.Tx) error {
		return newIndex(tx).blocks(corpus, t, nil, func(leaf page, i int) error { return visit(entry{leaf.key(i), leaf.value(i)}) })
	})
}

// Entries returns copies of the entries of a table from the first whose key is
// at least from, stopping once they come to size bytes. It checks each block.
func (f *file) Entries(corpus string, t table, from []byte, size int) ([]entry, error) {
	var found []entry
	err := f.view(func(tx *bolt.Tx) error {
		return newIndex(tx).blocks(corpus, t, from, func(leaf page, i int) error {
			value := leaf.value(i)
			if _, ok := unseal(value); !ok {
				return fmt.Errorf("%w: a block of table %s in corpus %q fails its check", ErrDamaged, t.Bucket(), corpus)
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
	return append(bytes.Clone(entries[len(entries)-1].Key), 0)
}
