package align

// A file of examples is zstd-compressed JSON lines: a header, then an Example a
// line. zstd's checksum and the header's count show whether it is whole.
//
//	{"format":"lexmill-aligned-examples","version":1,"examples":1}
//	{"normal":["We","purchased","it"],"simple":["We","bought","it"],"swaps":[{"normal":1,"simple":1}]}

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/lexmill/lexmill/train/internal/modelfile"
)

// An Example is a sentence pair in which at least one word was replaced.
type Example struct {
	Normal []string `json:"normal"` // tokens, in their own letter case
	Simple []string `json:"simple"`
	Swaps  []Swap   `json:"swaps"`
}

// A Swap gives the places of a word and its substitute, counting tokens from 0.
type Swap struct {
	Normal int `json:"normal"`
	Simple int `json:"simple"`
}

// examples draws a uniform sample, in random order.
func (c *corpus) examples(limit int, seed uint64) []Example {
	var examples []Example
	for _, k := range rand.New(rand.NewPCG(seed, 0)).Perm(len(c.pairs)) {
		if len(examples) >= limit {
			break
		}
		p := &c.pairs[k]
		var swaps []Swap
		for i, j := range p.links {
			if c.substitutes(p, i) {
				swaps = append(swaps, Swap{i, int(j)})
			}
		}
		if swaps != nil {
			examples = append(examples, Example{c.spell(p.normal), c.spell(p.simple), swaps})
		}
	}
	return examples
}

func (c *corpus) spell(side []int32) []string {
	texts := make([]string, len(side))
	for i, n := range side {
		texts[i] = c.tokens[n].text
	}
	return texts
}

var examplesFile = modelfile.Format{Name: "lexmill-aligned-examples", Version: 1, Noun: "file of aligned examples"}

type examplesHeader struct {
	modelfile.Header
	Examples int `json:"examples"`
}

// WriteExamples writes examples. The same ones give the same bytes.
func WriteExamples(w io.Writer, examples []Example) error {
	compressor, err := zstd.NewWriter(w, zstd.WithEncoderConcurrency(1))
	if err != nil {
		return err
	}
	lines := json.NewEncoder(compressor)
	err = lines.Encode(examplesHeader{examplesFile.Header(), len(examples)})
	for i := 0; i < len(examples) && err == nil; i++ {
		err = lines.Encode(examples[i])
	}
	return errors.Join(err, compressor.Close())
}

// ReadExamples reads what [WriteExamples] wrote.
func ReadExamples(r io.Reader) ([]Example, error) {
	text, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer text.Close()
	lines := json.NewDecoder(text)
	var header examplesHeader
	if err := lines.Decode(&header); err != nil {
		return nil, examplesFile.Damaged("%w", err)
	}
	if err := examplesFile.Check(header.Header); err != nil {
		return nil, err
	}
	var examples []Example
	for {
		var e Example
		err := lines.Decode(&e)
		switch {
		case errors.Is(err, io.EOF) && len(examples) == header.Examples:
			return examples, nil
		case err != nil:
			return nil, fmt.Errorf("aligned example %d of %d: %w", len(examples)+1, header.Examples, err)
		case slices.ContainsFunc(e.Swaps, e.lacks):
			return nil, fmt.Errorf("aligned example %d: a swap lies outside its sentence", len(examples)+1)
		}
		examples = append(examples, e)
	}
}

func (e Example) lacks(s Swap) bool {
	return s.Normal < 0 || s.Normal >= len(e.Normal) || s.Simple < 0 || s.Simple >= len(e.Simple)
}
