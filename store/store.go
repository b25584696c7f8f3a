package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/lexmill/lexmill/internal/staging"
)

// Failures that a caller may act on.
var (
	// ErrLocked means that another process is writing the store.
	ErrLocked = staging.ErrLocked
	// ErrDamaged means that the file is not a store, or no longer a whole one.
	ErrDamaged = errors.New("not a lexmill store, or a damaged one")
	// ErrNewer means that a later release of lexmill wrote the store.
	ErrNewer = errors.New("written by a newer lexmill")
	// ErrNoCorpus means that the store has no corpus of the name asked for.
	ErrNoCorpus = errors.New("no such corpus")
)

// A Store is an open store file. It is safe for concurrent use, and goes on
// reading the same version if the file is replaced.
type Store struct {
	path    string
	db      *bolt.DB
	corpora []*Corpus
}

// Open opens a store for reading.
func Open(path string) (*Store, error) {
	stat, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !stat.Mode().IsRegular() || stat.Size() == 0 {
		return nil, fmt.Errorf("%s: %w: it is empty, or not a file", path, ErrDamaged)
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: 500 * time.Millisecond, NoStatistics: true})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("%s: %w", path, ErrLocked)
	case errors.Is(err, os.ErrPermission):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%s: %w: %w", path, ErrDamaged, err)
	}
	s := &Store{path: path, db: db}
	if err := s.view(func(tx *bolt.Tx) error { return s.readCatalogue(tx, stat.Size()) }); err != nil {
		db.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) readCatalogue(tx *bolt.Tx, size int64) error {
	if tx.Size() > size {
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
	corpora := tx.Bucket([]byte(corporaBucket))
	return corpora.ForEachBucket(func(name []byte) error {
		c := &Corpus{store: s}
		err := json.Unmarshal(corpora.Bucket(name).Get([]byte(infoKey)), &c.info)
		if err != nil || c.info.Name != string(name) || CheckName(c.info.Name) != nil || len(c.info.Orders) > MaxOrder {
			return fmt.Errorf("%w: the description of corpus %q is unreadable", ErrDamaged, name)
		}
		s.corpora = append(s.corpora, c)
		return nil
	})
}

// view lends fn a transaction. bbolt trusts its file, and panics or faults on a
// damaged one; view turns both into ErrDamaged.
func (s *Store) view(fn func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w: its index is unreadable", ErrDamaged)
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", s.path, err)
		}
	}()
	return s.db.View(fn)
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Corpora returns the corpora, in order of name.
func (s *Store) Corpora() []*Corpus { return slices.Clone(s.corpora) }

// Names returns the names of the corpora, in order.
func (s *Store) Names() []string {
	names := make([]string, len(s.corpora))
	for i, c := range s.corpora {
		names[i] = c.info.Name
	}
	return names
}

// Corpus returns the corpus of that name.
func (s *Store) Corpus(name string) (*Corpus, error) {
	for _, c := range s.corpora {
		if c.info.Name == name {
			return c, nil
		}
	}
	return nil, fmt.Errorf("%s: %w as %q; it has %s", s.path, ErrNoCorpus, name, strings.Join(s.Names(), ", "))
}

// entries returns copies of the entries of a table from the first whose key is
// at least from, stopping once they come to size bytes. It checks each block.
func (s *Store) entries(corpus string, t table, from []byte, size int) ([]entry, error) {
	var found []entry
	err := s.view(func(tx *bolt.Tx) error {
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
