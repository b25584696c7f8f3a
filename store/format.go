// Package store keeps the counts of any number of corpora in one bbolt file.
//
// A bbolt entry per word would cost some 40 bytes and a microsecond to load,
// and English Wikipedia has billions of n-grams. So a table is cut into blocks
// of about a hundred front-coded records (see internal/records), and bbolt only
// indexes the blocks. The buckets are:
//
//	lexmill/format        the format's version, in decimal
//	corpora/NAME/info     the corpus's Info, as JSON
//	corpora/NAME/words/   the word table
//	corpora/NAME/1/ … 5/  a table for each order, if n-grams were counted
//
// In a table, the key of an entry is the last key of its block, so that one
// seek finds the only block that can hold a record. The value is the block,
// then its CRC-32C in little-endian order.
//
// A record of the word table has six counts: the word's TF, DF, capitalised
// uses and sentence-initial uses, then the TF and DF of the lemma that is spelt
// like it. Its key is the word, followed by a space and the word's own lemma if
// that differs. A lemma that never occurs as a word has a record with a TF of 0.
//
// An n-gram's key is its tokens in reverse order, joined by spaces: "<s> the
// cat" is "cat the <s>". No token has a byte as low as a space, so keys sort as
// their token sequences do, and the n-grams that extend one to the left are
// adjacent. Its record has its count and, below the highest order, the number of
// distinct tokens seen before it.
//
// A store is never changed in place; see [Replace].
package store

import (
	"encoding/binary"
	"hash/crc32"
	"strconv"

	"github.com/lexmill/lexmill/internal/records"
)

// Format is the version of the layout above. A change to what is counted shows
// in Info's Tokeniser and Extractor instead.
const Format = 1

// Limits of the format.
const (
	MaxOrder = 5    // tokens in an n-gram
	MaxToken = 1024 // bytes in a token
)

// The markers around a sentence in n-grams.
const (
	SentenceStart = "<s>"
	SentenceEnd   = "</s>"
)

const (
	metaBucket    = "lexmill"
	formatKey     = "format"
	corporaBucket = "corpora"
	infoKey       = "info"
)

// blockSize lets four blocks, with their keys, fill one of bbolt's 4 KiB pages.
const blockSize = 950

// A table is the word table, or that of the n-grams of order 1 to MaxOrder.
type table int

const wordTable table = 0

func (t table) bucket() []byte {
	if t == wordTable {
		return []byte("words")
	}
	return []byte(strconv.Itoa(int(t)))
}

// width returns the number of counts in each record of t, in a corpus with
// n-grams up to the given order.
func (t table) width(order int) int {
	switch t {
	case wordTable:
		return 6
	case table(order):
		return 1
	}
	return 2
}

// An entry is a sealed block under its last key.
type entry struct{ key, value []byte }

func checksum(block []byte) uint32 {
	return crc32.Checksum(block, crc32.MakeTable(crc32.Castagnoli))
}

func seal(w *records.Writer) entry {
	buf := make([]byte, 0, len(w.Last)+len(w.Block)+crc32.Size)
	buf = append(append(buf, w.Last...), w.Block...)
	buf = binary.LittleEndian.AppendUint32(buf, checksum(w.Block))
	return entry{buf[:len(w.Last)], buf[len(w.Last):]}
}

func unseal(value []byte) (block []byte, ok bool) {
	n := len(value) - crc32.Size
	if n <= 0 {
		return nil, false
	}
	return value[:n], checksum(value[:n]) == binary.LittleEndian.Uint32(value[n:])
}
