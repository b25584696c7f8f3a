// Package starter holds the model that identify uses when it is given no bundle:
// the paper's rule, with the counts of Simple English Wikipedia that it needs.
//
// To regenerate it from a bundle whose corpus "simple" is that wiki:
//
//	go run ./internal/starter/generate BUNDLE "Simple English Wikipedia of 2021" > starter.bin
//	mv starter.bin internal/starter/
//
// The file is a line of JSON (see header), then blocks of records, each after
// its length as a varint. A record's counts are the word's TF, DF, capitalised
// uses and sentence-initial uses.
package starter

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"sort"

	"github.com/lexmill/lexmill/internal/records"
	"github.com/lexmill/lexmill/internal/train/cwi"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

//go:embed starter.bin
var embedded []byte

// MaxSize is the most bytes that the model may add to the program.
const MaxSize = 1_000_000

const width = 4

type header struct {
	Credit     string         `json:"credit"`
	Tokeniser  int            `json:"tokeniser_version"`
	Thresholds cwi.Thresholds `json:"thresholds"`
	Documents  uint64         `json:"documents"`
	Words      uint64         `json:"words"`
	LeastDF    uint64         `json:"least_df"` // rarer words are left out, and so look unseen
}

// A Model is the starter's rule, and the counts behind it.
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

// Word looks a token up as a store does, but has no counts of lemmas.
func (m *Model) Word(token string) (store.Word, error) {
	w := store.Word{Word: tokenize.Key(token)}
	r := records.Reader{Counts: make([]uint64, width)}
	past := sort.Search(len(m.blocks), func(i int) bool {
		r.Reset(m.blocks[i])
		return r.Next() && string(r.Key) > w.Word
	})
	if past == 0 {
		return w, nil
	}
	r.Reset(m.blocks[past-1])
	if r.SkipBelow([]byte(w.Word)); r.Next() && string(r.Key) == w.Word {
		w.TF, w.DF, w.Capitalised, w.Initial = r.Counts[0], r.Counts[1], r.Counts[2], r.Counts[3]
		w.Zipf = store.Zipf(w.TF, m.Words)
	}
	return w, r.Err()
}
