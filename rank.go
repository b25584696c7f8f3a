package lexmill

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/rank"
)

// The first two limits are those of an instances file.
const (
	maxWord       = 256 // bytes, of a word or a candidate
	maxCandidates = 1000
	reach         = 1024 // bytes of context on each side
)

// A Substitute is a word or phrase that might take the place of another.
type Substitute struct {
	Text       string  `json:"text"`       // in lower case, and inflected to fit
	Confidence float64 `json:"confidence"` // as for a Change
	Complexity float64 `json:"complexity"` // as for a Word
}

// Substitutes proposes substitutes for the word or phrase sentence[start:end], best
// first. Unlike Simplify, it lists them however easy the word or doubtful the
// substitute. There may be none, as when the ranker "dssm" prefers the word itself.
//
// The word must be whole, and may have up to 256 bytes. Its sentence need not be
// tokenised, and only the 1,024 bytes on each side of the word are read.
func (b *Bundle) Substitutes(sentence string, start, end int, opts *Options) ([]Substitute, error) {
	var substitutes []Substitute
	err := b.use(func(inner *bundle.Bundle) error {
		in, err := newInstance(sentence, start, end)
		if err != nil {
			return err
		}
		s, err := opts.simplifier(inner)
		if err != nil {
			return err
		}
		lists, err := s.Substitutes([]gold.Instance{in})
		for _, a := range slices.Concat(lists...) {
			// The text may point into a resource, and would keep all of it in memory.
			substitutes = append(substitutes, Substitute{strings.Clone(a.Text), a.Confidence, a.Complexity})
		}
		return err
	})
	return substitutes, err
}

// Rank orders candidates for the place of sentence[start:end], simplest and most
// fitting first. The order in which they come has no effect. Spaces around them are
// trimmed, empty ones are dropped, and of those that differ only in letter case one
// stays: that in lower case, if there is one.
//
// There may be up to 1,000, of up to 256 bytes each. The word and its sentence are as
// for [Bundle.Substitutes].
func (b *Bundle) Rank(sentence string, start, end int, candidates []string, opts *Options) ([]string, error) {
	var ranked []string
	err := b.use(func(inner *bundle.Bundle) error {
		in, err := newInstance(sentence, start, end)
		if err != nil {
			return err
		}
		distinct, err := tidy(candidates)
		if err != nil {
			return err
		}
		ranker, err := opts.ranker(inner)
		if err == nil {
			ranked, err = rank.Rank(ranker, in, distinct)
		}
		return err
	})
	return ranked, err
}

// newInstance checks a word's offsets. It copies the context, because a cache that
// held the word would otherwise hold all of the caller's text.
func newInstance(sentence string, start, end int) (gold.Instance, error) {
	var fault string
	switch {
	case start < 0 || end > len(sentence) || start > end:
		fault = fmt.Sprintf("are not within a sentence of %d bytes", len(sentence))
	case cutsCharacter(sentence, start) || cutsCharacter(sentence, end):
		fault = "cut a character in two: offsets count bytes, not characters"
	case cutsWord(sentence, start) || cutsWord(sentence, end):
		fault = "cut a word in two: offsets count bytes, not characters"
	case end-start > maxWord:
		fault = fmt.Sprintf("are more than the limit of %d for a word", maxWord)
	case start == end || strings.TrimSpace(sentence[start:end]) != sentence[start:end]:
		fault = fmt.Sprintf("are %q, but a word may not be empty, or start or end with a space", sentence[start:end])
	default:
		from, to := max(start-reach, 0), min(end+reach, len(sentence))
		return gold.Instance{Sentence: strings.Clone(sentence[from:to]), Start: start - from, End: end - from}, nil
	}
	return gold.Instance{}, fmt.Errorf("bytes %d to %d %s", start, end, fault)
}

// cutsCharacter reports whether an offset is inside a valid UTF-8 sequence.
func cutsCharacter(s string, at int) bool {
	for i := max(at-utf8.UTFMax+1, 0); i < at; i++ {
		if _, size := utf8.DecodeRuneInString(s[i:]); i+size > at {
			return true
		}
	}
	return false
}

// cutsWord reports whether an offset is between two letters, or before an accent.
func cutsWord(s string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(s[:at])
	after, _ := utf8.DecodeRuneInString(s[at:])
	return unicode.In(before, unicode.L, unicode.M) && unicode.In(after, unicode.L, unicode.M)
}

// tidy returns copies of the candidates that a row of an instances file would keep.
func tidy(candidates []string) ([]string, error) {
	if len(candidates) > maxCandidates {
		return nil, fmt.Errorf("%d candidates are more than the limit of %d", len(candidates), maxCandidates)
	}
	byKey := map[string]string{}
	for _, c := range candidates {
		if c = strings.TrimSpace(c); len(c) > maxWord {
			return nil, fmt.Errorf("the candidate %.40q is longer than the limit of %d bytes", c, maxWord)
		}
		if key := gold.Key(c); c > byKey[key] { // small letters sort after capitals
			byKey[key] = strings.Clone(c)
		}
	}
	return slices.Sorted(maps.Values(byKey)), nil
}
