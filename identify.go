package lexmill

import (
	"bytes"
	"context"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/tokenize"
)

// A Word is a complex word in a text.
type Word struct {
	Text       string  `json:"word"`
	Start      int     `json:"start"` // byte offsets
	End        int     `json:"end"`
	Complexity float64 `json:"score"` // from 0 to 1; for the best model, the probability that a reader finds it hard
}

// Identify returns the complex words of an English text, in order. Names, numbers and
// addresses are never among them. A sentence that is wrapped over several lines is read as
// one, and so is a word that is broken over two. It heeds ctx between paragraphs.
func (b *Bundle) Identify(ctx context.Context, text string, opts *Options) ([]Word, error) {
	const longestPassage = 1 << 20
	var words []Word
	err := b.useAtLength(ctx, func(ctx context.Context, inner *bundle.Bundle) error {
		marker, err := opts.marker(inner)
		if err != nil {
			return err
		}
		source := []byte(text)
		if !strings.Contains(text, "\n") { // as in a file: among newlines, a stray return ends no line
			source = bytes.ReplaceAll(source, []byte("\r"), []byte("\n"))
		}
		from, to := 0, 0
		for line := range bytes.Lines(source) {
			if to += len(line); to < len(source) && to-from < longestPassage && tokenize.MayContinue(line) {
				continue
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			marks, err := marker.Mark(source[from:to])
			if err != nil {
				return err
			}
			for _, m := range marks {
				start, end := from+m.Start, from+m.End
				words = append(words, Word{strings.Clone(text[start:end]), start, end, m.Score})
			}
			from = to
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return words, nil
}
