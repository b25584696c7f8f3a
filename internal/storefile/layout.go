// Package storefile is what a store's reader and its writer have in common: the
// names in the file, its sealed blocks, and a walk of its pages that survives
// damage. Package store specifies the format.
package storefile

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/internal/records"
)

// The names of the buckets and keys above the tables.
const (
	MetaBucket    = "lexmill"
	FormatKey     = "format"
	CorporaBucket = "corpora"
	InfoKey       = "info"
	OriginKey     = "origin"
)

// CheckName reports whether a corpus may have that name.
func CheckName(name string) error {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	if name == "" || len(name) > 100 || strings.ContainsFunc(name, odd) {
		return fmt.Errorf("corpus name %q must be 1 to 100 letters, digits, dots, hyphens or underscores", name)
	}
	return nil
}

// A Table is the word table, or that of the n-grams of one order.
type Table int

// Words is the word table.
const Words Table = 0

// Bucket returns the name of the table's bucket.
func (t Table) Bucket() []byte {
	if t == Words {
		return []byte("words")
	}
	return []byte(strconv.Itoa(int(t)))
}

// Width returns the number of counts in each record of t, in a corpus with
// n-grams up to the given order.
func (t Table) Width(order int) int {
	switch t {
	case Words:
		return 6
	case Table(order):
		return 1
	}
	return 2
}

// An Entry is a sealed block under its last key.
type Entry struct{ Key, Value []byte }

func checksum(block []byte) uint32 {
	return crc32.Checksum(block, crc32.MakeTable(crc32.Castagnoli))
}

// Seal returns a copy of a block, with its checksum.
func Seal(w *records.Writer) Entry {
	buf := make([]byte, 0, len(w.Last)+len(w.Block)+crc32.Size)
	buf = append(append(buf, w.Last...), w.Block...)
	buf = binary.LittleEndian.AppendUint32(buf, checksum(w.Block))
	return Entry{buf[:len(w.Last)], buf[len(w.Last):]}
}

// Sealed is the inverse of Unseal.
func Sealed(block []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clip(block), checksum(block))
}

// Unseal returns the block in an entry's value, and whether it passes its check.
func Unseal(value []byte) (block []byte, ok bool) {
	n := len(value) - crc32.Size
	if n <= 0 {
		return nil, false
	}
	return value[:n], checksum(value[:n]) == binary.LittleEndian.Uint32(value[n:])
}

// A WordRecord is a row of the word table.
type WordRecord struct {
	Word, Lemma                  string
	TF, DF, Capitalised, Initial uint64 // as in store.Word
	AsLemmaTF, AsLemmaDF         uint64 // of the lemma that is spelt like Word
}

// ParseWord returns the record of the word table that r has come to.
func ParseWord(r *records.Reader) WordRecord {
	word, lemma, differs := strings.Cut(string(r.Key), " ")
	if !differs {
		lemma = word
	}
	n := r.Counts
	return WordRecord{word, lemma, n[0], n[1], n[2], n[3], n[4], n[5]}
}
