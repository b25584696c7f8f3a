package bulk

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"github.com/lexmill/lexmill/internal/repeats"
	"github.com/lexmill/lexmill/internal/storefile"
	"github.com/lexmill/lexmill/store"
)

// An Origin is what a store records of a corpus so that a merge counts nothing twice.
type Origin struct {
	// Digest stands for the counts of its words. It adds up as they do: that of a
	// sum is the sum of its parts', however the documents were shared among them.
	Digest uint64 `json:"digest"`
	// Merged has the Digest of each count that merges have put in it. A count's
	// shards are one. It is empty unless a merge wrote the corpus.
	Merged []uint64 `json:"merged,omitempty"`

	Sample repeats.Hashes `json:"sample"`
}

// Counts returns the digests of the counts that the corpus holds.
func (o Origin) Counts() []uint64 {
	if len(o.Merged) > 0 {
		return o.Merged
	}
	return []uint64{o.Digest}
}

// digest returns a word's share of an Origin's Digest. It is part of the format.
func digest(r storefile.WordRecord) (sum uint64) {
	for _, n := range [...]uint64{r.TF, r.DF, r.Capitalised, r.Initial} {
		sum = sum*0x9E3779B97F4A7C15 + n
	}
	return sum * xxhash.Sum64String(r.Word)
}

// Origin reads the part's origin. If its store records none, that has only a
// Digest, for which all the words must be read.
func (p Part) Origin() (o Origin, err error) {
	encoded, err := p.encodedOrigin()
	switch {
	case err != nil:
	case encoded == nil:
		err = p.Words(func(r storefile.WordRecord) error {
			o.Digest += digest(r)
			return nil
		})
	case json.Unmarshal(encoded, &o) != nil:
		err = fmt.Errorf("%s: %w: the origin of corpus %q is unreadable", p.Path, store.ErrDamaged, p.Info.Name)
	}
	return o, err
}

func (p Part) encodedOrigin() ([]byte, error) {
	f, _, err := storefile.Open[struct{}](p.Path, store.Format)
	if err != nil {
		return nil, err
	}
	encoded, err := f.Origin(p.Info.Name)
	return encoded, errors.Join(err, f.Close())
}
