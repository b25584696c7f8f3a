package simplify

// A writer often chose the hard word so as not to repeat an easy one.

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/tagger"
)

// See fit.go for how these were set.
const (
	earshot    = 6 // tokens on each side, within which a reader notices a repeat
	stemLength = 6 // first letters that make two words one, as in "the consideration is considered"
)

// repeats reports whether the substitute, under a reading, says again what a word near
// the target says.
func (s *Simplifier) repeats(t *target, substitute string, as inflect.Reading) bool {
	for _, side := range sides {
		doubled := t.key(side) == edge(substitute, side) // "go to to"
		if doubled || s.joinsSynonym(t, side, as) {
			return true
		}
	}
	return slices.ContainsFunc(strings.Fields(substitute), t.hasNearby)
}

// joinsSynonym reports whether a substitute would be listed with its synonym on one
// side, as in "big and large".
func (s *Simplifier) joinsSynonym(t *target, side int, as inflect.Reading) bool {
	link, other := t.key(side), t.key(2*side)
	return (link == "and" || link == "or" || link == ",") && s.relatives(lexeme{as.Lemma, as.Tag.POS()})[tokenize.Lemma(other)].synonym
}

// hasNearby reports whether a word, in any form, is within earshot of the target.
// Prepositions may repeat.
func (t *target) hasNearby(word string) bool {
	lemma := tokenize.Lemma(word)
	for offset := -earshot; offset <= earshot; offset++ {
		for other := range strings.FieldsSeq(t.key(offset)) { // an earlier replacement may be a phrase
			if offset == 0 || tagger.Preposition.Has(other) {
				continue
			}
			if tokenize.Lemma(other) == lemma || len(word) >= stemLength && strings.HasPrefix(other, word[:stemLength]) {
				return true
			}
		}
	}
	return false
}
