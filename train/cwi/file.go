package cwi

import (
	"bufio"
	"fmt"
	"io"
	"iter"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/internal/modelfile"
)

// ruleFile is the format of
//
//	{"format": "lexmill-cwi-rule", "version": 1, "thresholds": {"g": 147, "f": 18}}
var ruleFile = modelfile.JSON{
	Format: modelfile.Format{Name: "lexmill-cwi-rule", Version: 1, Noun: "complex-word rule"},
	Key:    "thresholds",
}

// Save writes the rule, without its counts.
func (r *Rule) Save(w io.Writer) error { return ruleFile.Save(w, r.Thresholds) }

// Load reads what Save wrote. counts must be those that the rule was trained on.
func Load(data []byte, counts train.Counts) (*Rule, error) {
	var saved struct{ G, F *uint64 }
	if _, err := ruleFile.Load(data, &saved); err != nil {
		return nil, err
	}
	if saved.G == nil || saved.F == nil {
		return nil, ruleFile.Damaged("the thresholds g and f must be whole numbers from 0")
	}
	return &Rule{Thresholds{*saved.G, *saved.F}, counts}, nil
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
