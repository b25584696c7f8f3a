package lexmill

import (
	"bytes"
	"context"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/simplify"
)

// A Change puts a simpler word or phrase in the place of a complex word. It takes in
// an "a" or "an" that must change too, so any change can be made without the others.
type Change struct {
	Start      int     `json:"start"` // byte offsets of Old, in the original text
	End        int     `json:"end"`
	Old        string  `json:"old"`
	New        string  `json:"new"`
	Confidence float64 `json:"confidence"` // the estimated probability that people would offer this substitute
}

// Simplify returns an English text with simpler words for its complex ones, and the
// changes in order. It leaves a word alone unless a substitute fits and the ranker is
// confident. Names, terms and code stay as they were, as does every other byte.
//
// It may also change formal words that Identify passes over, such as "obtain", if the
// bundle's simple text regularly replaces them; the Objective "f" turns that off.
//
// What checks that a substitute means the same is the bundle's WordNet. Without it, only
// the changes that the bundle's aligned text regularly makes are made, and without that, none.
func (b *Bundle) Simplify(ctx context.Context, text string, opts *Options) (string, []Change, error) {
	var out strings.Builder
	var changes []Change
	err := b.useAtLength(ctx, func(ctx context.Context, inner *bundle.Bundle) error {
		s, err := opts.simplifier(inner)
		if err != nil {
			return err
		}
		stream := s.NewStream(func(part simplify.Part) error {
			out.Write(simplify.Apply(nil, part.Text, part.Decisions))
			for _, d := range part.Decisions {
				if d.Shift(part.Offset); d.Replacement != "" {
					changes = append(changes, newChange(text, d))
				}
			}
			return nil
		})
		for line := range bytes.Lines([]byte(text)) {
			if err := stream.Add(ctx, line, false); err != nil {
				return err
			}
		}
		return stream.Flush(ctx)
	})
	if err != nil {
		return "", nil, err
	}
	return out.String(), changes, nil
}

func newChange(text string, d simplify.Decision) Change {
	start, replacement := d.Start, strings.Clone(d.Replacement) // as in Substitutes
	if a := d.Article; a != nil {
		start, replacement = a.Start, a.Replacement+text[a.End:d.Start]+d.Replacement
	}
	return Change{start, d.End, text[start:d.End], replacement, d.Confidence}
}
