package simplify

// A language model says which word is likelier in a place, and a common word nearly
// always is. The checks here ask something else: is there a neighbour that the hard
// word is known to go with, and the substitute is known not to?

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/wordnet"
)

// sameForm returns the reading of a substitute that stands for the target's. The
// substitute must suit most of what the target may be: "bought" does for
// "purchased" anywhere, but "took" only where that is surely a past tense.
func (s *Simplifier) sameForm(t *target, substitute string) (reading inflect.Reading, ok bool) {
	var suited float64
	for _, want := range t.readings {
		readings := s.inflector.Readings(substitute)
		i := slices.IndexFunc(readings, func(r inflect.Reading) bool { return standsFor(r, want.Tag, substitute) })
		if i < 0 {
			if want.Tag.POS() == wordnet.Verb && t.readings[0].Tag.POS() == wordnet.Verb && want.P > 0.05 {
				return reading, false
			}
			continue
		}
		if suited == 0 {
			reading = readings[i]
		}
		suited += want.P
	}
	return reading, suited >= 0.7
}

// standsFor reports whether a word, under one of its readings, can have a tag.
func standsFor(r inflect.Reading, tag inflect.Tag, word string) bool {
	const rare = 0.02
	switch {
	case r.P < rare, r.Lemma == "be": // whose forms depend on the subject
		return false
	case tag == inflect.Plural && r.Lemma == word: // "the information are"
		return false
	case tag == inflect.Adjective:
		return r.Tag == tag || r.Tag == inflect.Participle || r.Tag == inflect.Gerund
	}
	return r.Tag == tag
}

// repeats reports whether a word of the substitute is already near the target, or
// the target is joined to a synonym of it, which would give "big and large".
func (s *Simplifier) repeats(t *target, substitute string, as inflect.Reading) bool {
	const near = 6
	words := strings.Fields(substitute)
	if t.key(-1) == edge(substitute, -1) || t.key(1) == edge(substitute, 1) {
		return true
	}
	for _, side := range [...]int{-1, 1} {
		if link := t.key(side); link == "and" || link == "or" || link == "," {
			if s.relatives(lexeme{as.Lemma, as.Tag.POS()})[tokenize.Lemma(t.key(2*side))].synonym {
				return true
			}
		}
	}
	for offset := -near; offset <= near; offset++ {
		for other := range strings.FieldsSeq(t.key(offset)) {
			same := func(word string) bool {
				const stem = 6 // letters, as in "the consideration is considered"
				return tokenize.Lemma(word) == tokenize.Lemma(other) || len(word) >= stem && strings.HasPrefix(other, word[:stem])
			}
			if offset != 0 && !inflect.IsPreposition(other) && slices.ContainsFunc(words, same) {
				return true
			}
		}
	}
	return false
}

// beside returns the uses of a phrase next to the target's neighbour on one side,
// and those of the phrase's own word on that side.
func (s *Simplifier) beside(t *target, side int, phrase string) (together, alone float64) {
	neighbour := edge(t.key(side), -side)
	word := edge(phrase, side)
	if side < 0 {
		if neighbour == "a" || neighbour == "an" {
			neighbour = inflect.Article(word)
		}
		return s.counts.of(neighbour, word), s.counts.of(word)
	}
	if neighbour == "a" || neighbour == "an" || neighbour == "the" {
		return s.counts.of(word, "a") + s.counts.of(word, "an") + s.counts.of(word, "the"), s.counts.of(word)
	}
	return s.counts.of(word, neighbour), s.counts.of(word)
}

// edge returns a phrase's first word for a side below zero, and else its last.
func edge(phrase string, side int) string {
	if side < 0 {
		first, _, _ := strings.Cut(phrase, " ")
		return first
	}
	return phrase[strings.LastIndexByte(phrase, ' ')+1:]
}

// breaksCollocation reports whether the target and a neighbour keep company far
// more than chance would have it, and the substitute cannot take its place. So
// "badly damaged" may stand for "severely damaged", but nothing for "cardiac arrest".
func (s *Simplifier) breaksCollocation(t *target, substitute string) bool {
	for _, side := range [...]int{-1, 1} {
		neighbour := edge(t.key(side), -side)
		if !tokenize.IsWord(neighbour) || inflect.IsFunctionWord(neighbour) {
			continue
		}
		together, alone := s.beside(t, side, t.key(0))
		byChance := alone * s.counts.of(neighbour) / s.counts.tokens
		if instead, _ := s.beside(t, side, substitute); together >= 4 && together >= 30*byChance && instead < together/3 {
			return true
		}
	}
	return false
}

// fits reports whether the substitute takes the function words that the target has:
// "comply with" is not "follow with", nor "deprived them of" "took them of".
func (s *Simplifier) fits(t *target, substitute string, as inflect.Reading) bool {
	for _, side := range [...]int{-1, 1} {
		if !inflect.IsFunctionWord(t.key(side)) {
			continue
		}
		together, alone := s.beside(t, side, t.key(0))
		instead, insteadAlone := s.beside(t, side, substitute)
		// A word such as "end" is mostly a noun, but may be a verb often enough. With
		// a preposition that is no proof, as "follow with" shows.
		if attested := instead >= max(together, 20) && !inflect.IsPreposition(t.key(side)); !attested && fallsShort(together, alone, instead, insteadAlone) {
			return false
		}
	}
	if as.Tag == inflect.Noun {
		return !t.lacksDeterminer() || !s.needsDeterminer(substitute)
	}
	return as.Tag.POS() != wordnet.Verb || s.takesSameObject(t, as.Lemma)
}

// needsDeterminer reports whether a singular noun is one that is counted: "they need
// medication" is not "they need drug".
func (s *Simplifier) needsDeterminer(noun string) bool {
	counted := s.counts.of(inflect.Article(noun), edge(noun, -1))
	return counted >= 4 && counted > 0.05*s.counts.of(edge(noun, -1))
}

// takesSameObject reports whether a verb can have the object that the target may
// have, and the preposition after it.
func (s *Simplifier) takesSameObject(t *target, verb string) bool {
	own := t.readings[0].Lemma
	if !inflect.IsPreposition(t.key(1)) || t.readings[0].Tag == inflect.Participle {
		if rate := s.objectRate(own); rate > 0.1 && s.objectRate(verb) < min(rate/3, 0.05) { // "discuss" and "talk"
			return false
		}
	}
	for offset := 2; offset <= 6 && tokenize.IsWord(t.key(offset)) && !inflect.IsPreposition(t.key(offset-1)); offset++ {
		if preposition := t.key(offset); inflect.IsPreposition(preposition) {
			together, alone := s.afterObject(own, preposition)
			instead, insteadAlone := s.afterObject(verb, preposition)
			return together < alone/4 || !fallsShort(together, alone, instead, insteadAlone)
		}
	}
	return true
}

// fallsShort reports whether a substitute has a neighbour much less often than the
// word does, for how often each is used.
func fallsShort(together, alone, instead, insteadAlone float64) bool {
	return together >= 2 && instead+2 < together/alone*insteadAlone/4
}

// objectRate returns the share of a verb's uses after which an object plainly starts.
func (s *Simplifier) objectRate(verb string) float64 {
	objects, uses := 1.0, 10.0 // so that a verb with few uses is taken for an average one
	for _, tag := range [...]inflect.Tag{inflect.Past, inflect.Gerund} {
		form := s.inflector.Inflect(verb, tag)
		uses += s.counts.of(form)
		for _, next := range [...]string{"the", "a", "his", "it"} {
			objects += s.counts.of(form, next)
		}
	}
	return objects / uses
}

// afterObject returns how often a verb has a pronoun and then a preposition, and
// how often it has the pronoun.
func (s *Simplifier) afterObject(verb, preposition string) (together, alone float64) {
	for _, tag := range [...]inflect.Tag{inflect.Verb, inflect.Past, inflect.Gerund} {
		form := s.inflector.Inflect(verb, tag)
		for _, object := range [...]string{"him", "it", "them"} {
			together += s.counts.of(form, object, preposition)
			alone += s.counts.of(form, object)
		}
	}
	return together, alone
}
