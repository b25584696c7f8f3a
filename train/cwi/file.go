package cwi

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
)

// A rule's file is one JSON object:
//
//	{"format": "lexmill-cwi-rule", "version": 1, "thresholds": {"g": 147, "f": 18}}
const (
	fileFormat  = "lexmill-cwi-rule"
	fileVersion = 1
)

type fileHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Save writes the rule, without its counts.
func (r *Rule) Save(w io.Writer) error {
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	return enc.Encode(struct {
		fileHeader
		Thresholds Thresholds `json:"thresholds"`
	}{fileHeader{fileFormat, fileVersion}, r.Thresholds})
}

// Load reads what Save wrote. counts must be those that the rule was trained on.
func Load(data []byte, counts train.Counts) (*Rule, error) {
	var header fileHeader
	switch err := json.Unmarshal(data, &header); {
	case err != nil:
		return nil, fmt.Errorf("not a complex-word rule, or a damaged one: %w", err)
	case header.Format != fileFormat || header.Version < 1:
		return nil, errors.New("not a complex-word rule")
	case header.Version > fileVersion:
		return nil, fmt.Errorf("%w: the rule has version %d, and this release reads %d", store.ErrNewer, header.Version, fileVersion)
	}
	var body struct{ Thresholds struct{ G, F *uint64 } }
	if err := json.Unmarshal(data, &body); err != nil || body.Thresholds.G == nil || body.Thresholds.F == nil {
		return nil, errors.New("damaged rule: the thresholds g and f must be whole numbers from 0")
	}
	return &Rule{Thresholds{*body.Thresholds.G, *body.Thresholds.F}, counts}, nil
}

// WriteSimpleWords writes, one a line, those of a corpus's tokens that are simple
// under the objective G, and returns their number. Like the paper's list, it keeps
// numbers and punctuation.
func (r *Rule) WriteSimpleWords(w io.Writer, words iter.Seq2[store.Word, error]) (int, error) {
	out, n := bufio.NewWriter(w), 0
	for word, err := range words {
		if err != nil {
			return n, err
		}
		if word.DF > r.Thresholds.G {
			fmt.Fprintln(out, word.Word) // Flush reports a failure
			n++
		}
	}
	return n, out.Flush()
}
