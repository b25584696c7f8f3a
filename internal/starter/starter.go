// Package starter holds the models that identify uses when it is given no bundle:
// the default build's, cut down to fit in the program. The rule keeps the counts of
// Simple English Wikipedia, and the model best its verdict on each word.
//
// To regenerate them from a bundle of the default configuration:
//
//	go -C tools run ./starter BUNDLE "Simple English Wikipedia of 2021" > starter.bin
//	mv starter.bin internal/starter/
//
// The file is a line of JSON (see header), then blocks of records, each after
// its length as a varint. A record's counts are the word's TF, DF, capitalised
// uses and sentence-initial uses, and its code (see scale).
package starter

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"sort"

	"github.com/lexmill/lexmill/internal/records"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/wordlist"
)

//go:embed starter.bin
var embedded []byte

// maxSize is the most bytes that the model may add to the program.
const maxSize = 1_000_000

const width = 5

type header struct {
	Credit     string         `json:"credit"`
	Tokeniser  int            `json:"tokeniser_version"`
	Thresholds cwi.Thresholds `json:"thresholds"`
	Best       cwi.Settings   `json:"best"`
	Documents  uint64         `json:"documents"`
	Words      uint64         `json:"words"`
	LeastDF    uint64         `json:"least_df"` // most rarer words are left out, and so look unseen
}

// A Model is the starter's models, and the counts behind them.
type Model struct {
	header
	blocks [][]byte
}

// Open returns the built-in model.
func Open() (*Model, error) { return parse(embedded) }

func parse(data []byte) (*Model, error) {
	m := new(Model)
	line, data, _ := bytes.Cut(data, []byte{'\n'})
	if err := json.Unmarshal(line, &m.header); err != nil {
		return nil, fmt.Errorf("the starter model is damaged: %w", err)
	}
	for len(data) > 0 {
		length, n := binary.Uvarint(data)
		if n <= 0 || length > uint64(len(data)-n) {
			return nil, fmt.Errorf("the starter model is damaged: %w", records.ErrCorrupt)
		}
		m.blocks, data = append(m.blocks, data[n:][:length]), data[n:][length:]
	}
	return m, nil
}

// Rule returns the rule over the model's counts.
func (m *Model) Rule() *cwi.Rule { return &cwi.Rule{Thresholds: m.Thresholds, Counts: m} }

// Best returns the model best, as a table.
func (m *Model) Best() *cwi.Table {
	codes := scaleOf(m.header.Best.Cutoffs)
	return &cwi.Table{Settings: m.header.Best, Find: func(word string) (cwi.Row, bool, error) {
		key := tokenize.Key(word)
		counts, err := m.find(key)
		if counts == nil {
			return cwi.Row{}, false, err
		}
		return cwi.Row{Entry: codes.decode(counts[4]), Counts: m.word(key, counts)}, true, err
	}}
}

// Word looks a token up as a store does, but has no counts of lemmas.
func (m *Model) Word(token string) (store.Word, error) {
	key := tokenize.Key(token)
	counts, err := m.find(key)
	if counts == nil {
		return store.Word{Word: key}, err
	}
	return m.word(key, counts), err
}

func (m *Model) word(key string, counts []uint64) store.Word {
	return store.Word{Word: key, TF: counts[0], DF: counts[1], Capitalised: counts[2], Initial: counts[3], Zipf: store.Zipf(counts[0], m.Words)}
}

// find returns the counts of a key's record, or nil if it has none.
func (m *Model) find(key string) ([]uint64, error) {
	r := records.Reader{Counts: make([]uint64, width)}
	past := sort.Search(len(m.blocks), func(i int) bool {
		r.Reset(m.blocks[i])
		return r.Next() && string(r.Key) > key
	})
	if past == 0 {
		return nil, nil
	}
	r.Reset(m.blocks[past-1])
	if r.SkipBelow([]byte(key)); r.Next() && string(r.Key) == key {
		return r.Counts, nil
	}
	return nil, r.Err()
}

// EasyWords returns the words that the model best holds to be easy, for a build that
// has no lists of levels to learn them from. All are put at A1.
func (m *Model) EasyWords() (wordlist.Levels, error) {
	easy, r := wordlist.Levels{}, records.Reader{Counts: make([]uint64, width)}
	for _, block := range m.blocks {
		for r.Reset(block); r.Next(); {
			if key := string(r.Key); r.Counts[4] >= easyCode && tokenize.IsWord(key) {
				easy[key] = wordlist.A1
			}
		}
		if err := r.Err(); err != nil {
			return nil, err
		}
	}
	for key := range easy {
		if lemma := tokenize.Lemma(key); lemma != key && easy[lemma] > 0 && tokenize.Lemma(lemma) == lemma {
			delete(easy, key) // its lemma speaks for it
		}
	}
	return easy, nil
}
