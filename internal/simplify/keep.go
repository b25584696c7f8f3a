package simplify

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/tagger"
	"github.com/lexmill/lexmill/train/wordnet"
)

// reasonToKeep returns why no substitute would do for a target, or "".
func (s *Simplifier) reasonToKeep(t *target) Reason {
	switch {
	case tagger.IsFunctionWord(t.key(0)):
		return reasonGrammar
	case inName(t):
		return reasonName
	case strings.HasPrefix(t.key(-1), "`") && (isClosingQuote(t.key(1)) || !tokenize.IsWord(t.key(1)) && isClosingQuote(t.key(2))):
		return reasonQuoted
	case s.inListedPhrase(t):
		return reasonPhrase
	case s.isTerm(t):
		return reasonTerm
	}
	return ""
}

func isClosingQuote(key string) bool { return key == "''" || key == "'" }

// inName reports whether a capitalised word has another beside it, as in "Allied
// Steel". Text wholly in capitals gives no such sign.
func inName(t *target) bool {
	if !isCapitalised(t.word(0)) {
		return false
	}
	if isUpper(t.word(0)) {
		return !isUpper(t.word(-1)) && !isUpper(t.word(1))
	}
	return slices.ContainsFunc([]int{-1, 1}, func(side int) bool {
		return isCapitalised(t.word(side)) && !tagger.IsFunctionWord(t.key(side))
	})
}

// inListedPhrase reports whether WordNet lists the target with its neighbours.
func (s *Simplifier) inListedPhrase(t *target) bool {
	if s.wordNet == nil {
		return false
	}
	for length := 2; length <= 4; length++ {
		for from := max(t.at-length+1, 0); from <= min(t.at, len(t.keys)-length); from++ {
			keys := t.keys[from : from+length]
			if slices.ContainsFunc(keys, func(key string) bool { return !tokenize.IsWord(key) }) {
				continue
			}
			phrase := strings.Join(keys, " ")
			for pos := range wordnet.NumPOS {
				// A verb and its preposition are left to fits: "reside in" is "live in".
				if pos == wordnet.Verb && length == 2 && from == t.at && tagger.Preposition.Has(keys[1]) {
					continue
				}
				if len(s.wordNet.Bases(phrase, pos)) > 0 {
					return true
				}
			}
		}
	}
	return false
}

// isTerm reports whether a word is likely to be technical.
func (s *Simplifier) isTerm(t *target) bool {
	r := t.readings[0]
	var senses []wordnet.Sense
	if s.wordNet != nil {
		senses = s.wordNet.Senses(r.Lemma, r.Tag.POS())
	}
	switch r.Tag.POS() {
	case wordnet.Adjective: // "renal" means "of the kidney", and has no degrees or near synonyms
		return len(senses) > 0 && len(senses[0].Related(wordnet.Pertainym)) > 0
	case wordnet.Noun:
		return s.wordNet != nil && (len(senses) == 0 || isScientific(senses[0])) || s.staysInSimpleText(t.key(0)) || s.inCompound(t)
	default:
		return false
	}
}

// isScientific reports whether a noun names a kind of thing that science tells
// from its like, such as an organ or a chemical.
func isScientific(sense wordnet.Sense) bool {
	return slices.Contains([]string{"noun.body", "noun.substance", "noun.animal", "noun.plant"}, sense.Synset.LexFile())
}

// staysInSimpleText reports whether writers of simple text nearly always keep a
// word, as they do "inflation" and "hypertension".
func (s *Simplifier) staysInSimpleText(word string) bool {
	if s.alignments == nil {
		return false
	}
	kept, seen := s.alignments.Lemmas.Kept(word)
	return seen >= 4 && 10*kept > 9*seen
}

// inCompound reports whether a noun and another name one thing together, as in
// "infringement procedure".
func (s *Simplifier) inCompound(t *target) bool {
	isNoun := func(offset int) bool {
		word := t.word(offset)
		if !tokenize.IsWord(word) || !unicode.IsLower(rune(word[0])) || tagger.IsFunctionWord(word) {
			return false
		}
		r := t.tagged.Read(t.at + offset)[0]
		return r.P > 0.7 && (r.Tag == inflect.Noun || r.Tag == inflect.Plural && offset > 0)
	}
	return isNoun(-1) || t.readings[0].Tag == inflect.Noun && isNoun(1)
}
