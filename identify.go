package lexmill

import (
	"bytes"
	"context"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
)

// A Word is a complex word in a text.
type Word struct {
	Text       string  `json:"word"`
	Start      int     `json:"start"` // byte offsets
	End        int     `json:"end"`
	Complexity float64 `json:"score"` // from 0 to 1; for the best model, the probability that a reader finds it hard
}

// Identify returns the complex words of an English text, in order. Names, numbers and
// addresses are never among them. It heeds ctx between lines.
func (b *Bundle) Identify(ctx context.Context, text string, opts *Options) ([]Word, error) {
	var words []Word
	err := b.useAtLength(ctx, func(ctx context.Context, inner *bundle.Bundle) error {
		marker, err := opts.marker(inner)
		if err != nil {
			return err
		}
		ending := "\n"
		if !strings.Contains(text, ending) {
			ending = "\r" // as in a file: among newlines, a stray one ends no line
		}
		offset := 0
		for line := range bytes.SplitAfterSeq([]byte(text), []byte(ending)) {
			if err := ctx.Err(); err != nil {
				return err
			}
			marks, err := marker.Mark(line)
			if err != nil {
				return err
			}
			for _, m := range marks {
				words = append(words, Word{m.Word, offset + m.Start, offset + m.End, m.Score})
			}
			offset += len(line)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return words, nil
}
