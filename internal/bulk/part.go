package bulk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/lexmill/lexmill/internal/partial"
	"github.com/lexmill/lexmill/internal/records"
	"github.com/lexmill/lexmill/internal/storefile"
	"github.com/lexmill/lexmill/store"
)

// A Shard is all that a store records of a shard: its place in the input, and what
// a merge needs to check that it fits the others.
type Shard struct {
	store.Shard

	// These are as in partial.Coverage.
	Inputs string         `json:"inputs"`
	Files  int            `json:"files"`
	Names  []string       `json:"names"`
	Spans  []partial.Span `json:"spans"`

	Settings map[string]string `json:"settings"`            // that all shards must share, by flag
	MinCount uint64            `json:"min_count,omitempty"` // for the merge to apply
}

// A description is a corpus's Info as it is stored, with the whole of its Shard.
type description struct {
	store.Info
	Shard *Shard `json:"shard,omitempty"`
}

// A Part is a corpus in a store, to be read from end to end in little memory.
// It holds no file open.
type Part struct {
	Path  string
	Info  store.Info
	Shard *Shard // nil unless Info has one

	file fs.FileInfo
}

// Parts returns the corpora of the store at path, in order of name.
func Parts(path string) ([]Part, error) {
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	f, corpora, err := storefile.Open[description](path, store.Format)
	if err != nil {
		return nil, err
	}
	parts := make([]Part, len(corpora))
	for i, c := range corpora {
		if c.Shard != nil {
			c.Info.Shard = &c.Shard.Shard
		}
		parts[i] = Part{path, c.Info, c.Shard, file}
	}
	return parts, f.Close()
}

// SameFile reports whether two parts are in one file, under whatever names.
func (p Part) SameFile(q Part) bool { return os.SameFile(p.file, q.file) }

// Words calls visit with each row of the word table, in byte order.
func (p Part) Words(visit func(storefile.WordRecord) error) error {
	return p.scan(storefile.Words, p.Info.Types, func(r *records.Reader) error { return visit(storefile.ParseWord(r)) })
}

// NGrams calls visit with each n-gram of an order, as [Loader.AddNGram] took
// them. The order must be one of the part's.
func (p Part) NGrams(order int, visit func(key []byte, tf uint64) error) error {
	return p.scan(storefile.Table(order), p.Info.Orders[order-1].Kept, func(r *records.Reader) error { return visit(r.Key, r.Counts[0]) })
}

// scan visits a table's records, and checks that as many have a count as promised.
func (p Part) scan(t storefile.Table, promised uint64, visit func(*records.Reader) error) error {
	r := &records.Reader{Counts: make([]uint64, t.Width(len(p.Info.Orders)))}
	var found uint64
	err := batches(p.Path, p.Info.Name, t, func(batch []storefile.Entry) error {
		for _, e := range batch {
			block, _ := storefile.Unseal(e.Value)
			for r.Reset(block); r.Next(); found += min(r.Counts[0], 1) {
				if err := visit(r); err != nil {
					return err
				}
			}
			if r.Err() != nil {
				return fmt.Errorf("%s: %w: %w", p.Path, store.ErrDamaged, r.Err())
			}
		}
		return nil
	})
	if now, _ := os.Stat(p.Path); !os.SameFile(now, p.file) {
		return fmt.Errorf("%s: it was replaced while it was being read", p.Path)
	}
	if err == nil && found != promised {
		return fmt.Errorf("%s: %w: table %s in corpus %q has %d of its %d records", p.Path, store.ErrDamaged, t.Bucket(), p.Info.Name, found, promised)
	}
	return err
}

// batches calls visit with the entries of a table, some at a time.
func batches(path, corpus string, t storefile.Table, visit func([]storefile.Entry) error) error {
	for from := []byte{}; ; {
		// Opening the file anew for each batch unmaps the pages read so far,
		// which would otherwise count as our resident memory.
		f, _, err := storefile.Open[struct{}](path, store.Format)
		if err != nil {
			return err
		}
		batch, err := f.Entries(corpus, t, from, batchSize)
		if err := errors.Join(err, f.Close()); err != nil || len(batch) == 0 {
			return err
		}
		if err := visit(batch); err != nil {
			return err
		}
		from = storefile.After(batch)
	}
}
