package tagger_test

import (
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/tagger"
)

func TestClasses(t *testing.T) {
	for _, c := range []struct {
		name    string
		has     func(string) bool
		in, out string
	}{
		{"function words", tagger.IsFunctionWord, "the n't whilst near many seven", "third very become Th"},
		{"determiners", tagger.Determiner.Has, "a her one 's", "these she"},
		{"prepositions", tagger.Preposition.Has, "of versus", "and"},
		{"numbers", (tagger.Cardinal | tagger.Ordinal).Has, "one twentieth", "first many"},
		{"common words", tagger.Common.Has, "the have before", "about many near one"},
		{"bare words", tagger.Bare.Has, "the is of", "have before but"},
	} {
		for want, words := range map[bool]string{true: c.in, false: c.out} {
			for word := range strings.FieldsSeq(words) {
				if c.has(word) != want {
					t.Errorf("%q is among the %s: %v", word, c.name, !want)
				}
			}
		}
	}
}
