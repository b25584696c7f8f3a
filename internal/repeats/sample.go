package repeats

// To remember every document would take memory that grows with the corpus. So a
// document is hashed, and only the smallest hashes are kept. Two copies have one
// hash, so both are kept or neither is: the share of repeats in the sample is
// about that in the corpus. Which are kept depends on no order, so workers, shards
// and whole stores can pool theirs.

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"

	"github.com/lexmill/lexmill/ingest"
)

// sampleSize is the number of hashes of each kind that are kept. Up to that many
// documents, every repeat is found.
const sampleSize = 1024

// Sizes in bytes. Texts may be equal by chance if they are shorter than shortText.
// If they are longer than longText, they are copies whatever their titles.
const (
	shortText = 200
	longText  = 4 << 10
)

// A document has a hash of either kind, or both.
const (
	pages = iota // of its wiki, number and title, which outlast edits
	texts        // of its text
	kinds
)

// tolerated is the share of repeats that only gets a warning. Collections of texts often
// have a few copies, and the exports of two categories a few pages in common.
const tolerated = 0.1

// A Sample holds some of a corpus's documents. The zero value is empty. Add is safe
// for concurrent use.
type Sample struct {
	mu      sync.Mutex
	entries Entries
	room    [kinds]atomic.Uint64 // the complement of the largest hash that may yet be kept
}

// An Entry is a document in a sample.
type Entry struct {
	Hash   uint64
	Source string // the file or store that has it
	Times  int    // that it does
}

// Entries are the whole of a Sample, as a checkpoint keeps it.
type Entries [kinds][]Entry

// Hashes are a Sample without its sources, as a store keeps it.
type Hashes [kinds][]uint64

// Add offers a document to the sample.
func (s *Sample) Add(doc *ingest.Document) {
	if doc.Wiki != "" && len(doc.ID) > 0 {
		s.add(pages, Entry{hash([]byte(doc.Wiki), doc.ID, doc.Title), doc.File, 1})
	}
	switch {
	case len(doc.Text) >= longText:
		s.add(texts, Entry{hash(doc.Text), doc.File, 1})
	case len(doc.Text) >= shortText:
		s.add(texts, Entry{hash(doc.Title, doc.Text), doc.File, 1})
	case len(doc.ID) > len("99"): // a short line, in the same place far into two files
		s.add(texts, Entry{hash(doc.ID, doc.Title, doc.Text), doc.File, 1})
	}
}

func hash(fields ...[]byte) (h uint64) {
	for _, f := range fields {
		h = h*0x9E3779B97F4A7C15 + xxhash.Sum64(f)
	}
	return h
}

// AddHashes offers the sample of a store.
func (s *Sample) AddHashes(source string, h Hashes) {
	for kind, hashes := range h {
		for _, hash := range hashes {
			s.add(kind, Entry{hash, source, 1})
		}
	}
}

// Restore offers what Entries returned.
func (s *Sample) Restore(saved Entries) {
	for kind, entries := range saved {
		for _, e := range entries {
			s.add(kind, e)
		}
	}
}

func (s *Sample) add(kind int, e Entry) {
	if e.Hash > ^s.room[kind].Load() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.entries[kind] = append(s.entries[kind], e); len(s.entries[kind]) >= 2*sampleSize {
		s.trim(kind)
	}
}

// trim sorts the entries of a kind, joins those that are equal, and keeps the first.
func (s *Sample) trim(kind int) {
	order := func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Hash, b.Hash), cmp.Compare(a.Source, b.Source)) }
	slices.SortFunc(s.entries[kind], order)
	kept := s.entries[kind][:0]
	for _, e := range s.entries[kind] {
		switch last := len(kept) - 1; {
		case last >= 0 && order(kept[last], e) == 0:
			kept[last].Times += e.Times
		case len(kept) < sampleSize:
			kept = append(kept, e)
		}
	}
	if s.entries[kind] = kept; len(kept) == sampleSize {
		s.room[kind].Store(^kept[sampleSize-1].Hash)
	}
}

// Entries returns the sample, in order of hash.
func (s *Sample) Entries() (all Entries) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for kind := range kinds {
		s.trim(kind)
		all[kind] = slices.Clone(s.entries[kind])
	}
	return all
}

// Hashes returns each hash of the sample once.
func (s *Sample) Hashes() (h Hashes) {
	for kind, entries := range s.Entries() {
		for _, e := range entries {
			h[kind] = append(h[kind], e.Hash)
		}
		h[kind] = slices.Compact(h[kind])
	}
	return h
}

// Check refuses sources that have many documents in common, and one that adds few
// pages to the others. Fewer repeats get a warning, as do pages that are repeated
// within one file or one dump.
func (s *Sample) Check() (warning string, err error) {
	for kind, entries := range s.Entries() {
		var between, within repetition
		total, sampled, shared := 0, map[string]int{}, map[string]int{}
		for _, e := range entries {
			total += e.Times
			sampled[e.Source]++
		}
		// One page says little of a file that has no other in the sample.
		isSpare := func(source string) bool { return kind == pages && shared[source] > max(sampled[source]/2, 1) }
		spare := false
		for i, e := range entries {
			within.add(e.Times-1, e.Source, e.Source)
			if i == 0 || entries[i-1].Hash != e.Hash {
				continue
			}
			other := entries[i-1].Source
			if partsOfOneDump(other, e.Source) {
				within.add(1, other, e.Source)
				continue
			}
			between.add(1, other, e.Source)
			shared[other]++
			shared[e.Source]++
			if isSpare(other) || isSpare(e.Source) {
				spare, between.source, between.other = true, other, e.Source
			}
		}
		switch {
		case spare, float64(between.count) > tolerated*float64(len(entries)):
			return "", fmt.Errorf("%s; give each once", between.describe(kind, total))
		case between.count > 0:
			warning = cmp.Or(warning, between.describe(kind, total))
		case within.count > 0 && kind == pages:
			warning = within.describe(kind, total)
		}
	}
	return warning, nil
}

// A repetition counts repeats, and knows where the first was.
type repetition struct {
	count         int
	source, other string
}

func (r *repetition) add(n int, source, other string) {
	if r.count == 0 {
		r.source, r.other = source, other
	}
	r.count += n
}

func (r *repetition) describe(kind, total int) string {
	noun := [kinds]string{pages: "pages of one wiki", texts: "texts"}[kind]
	where := fmt.Sprintf("%s and %s hold the same %s", r.source, r.other, noun)
	if r.source == r.other {
		where = fmt.Sprintf("%s holds the same %s more than once", r.source, noun)
	}
	return fmt.Sprintf("%s, so about %.2g%% of the documents are repeats", where, min(99, 100*float64(r.count)/float64(total)))
}
