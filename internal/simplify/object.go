package simplify

// Verbs of one meaning differ in what may follow them. Nothing here parses a sentence:
// the corpora's n-grams stand in, with a few words that plainly start an object.

import (
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/tagger"
)

// takesObject reports whether a verb can have the object that the target may have:
// "discuss the plan" is not "talk the plan".
func (s *Simplifier) takesObject(t *target, verb string) bool {
	const (
		transitive   = 0.1  // the objectRate over which a verb, such as "discuss", usually has one
		intransitive = 0.05 // and under which one, such as "talk", seldom has
		shortfall    = 3    // times lower than the target's, so that two near the border pass
	)
	own := t.readings[0]
	// A preposition shows that there is no object, unless a passive has moved it.
	if tagger.Preposition.Has(t.key(right)) && own.Tag != inflect.Participle {
		return true
	}
	rate := s.objectRate(own.Lemma)
	return rate <= transitive || s.objectRate(verb) >= min(rate/shortfall, intransitive)
}

// objectRate returns the share of a verb's uses after which an object plainly starts.
// It counts the forms that are least often nouns.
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

// takesPrepositionAfterObject reports whether a verb can have the preposition that
// belongs to the target: "deprived the poor of it" is not "took the poor of it".
func (s *Simplifier) takesPrepositionAfterObject(t *target, verb string) bool {
	const belongs = 0.25 // the share of the target's objects that it follows; else it is the object's own
	preposition, ok := t.prepositionAfterObject()
	if !ok {
		return true
	}
	own := s.habitAfterObject(t.readings[0].Lemma, preposition)
	return own.together < belongs*own.uses || !s.habitAfterObject(verb, preposition).fallsShortOf(own)
}

// prepositionAfterObject returns the first preposition after the target, if only a
// few words, which may be its object, stand between them.
func (t *target) prepositionAfterObject() (preposition string, ok bool) {
	const longestObject = 5 // words
	if tagger.Preposition.Has(t.key(right)) {
		return "", false
	}
	for offset := 2; offset <= 1+longestObject && tokenize.IsWord(t.key(offset)); offset++ {
		if tagger.Preposition.Has(t.key(offset)) {
			return t.key(offset), true
		}
	}
	return "", false
}

// habitAfterObject counts a preposition after a verb and its object. Only a pronoun
// is an object short enough for a trigram to hold all three.
func (s *Simplifier) habitAfterObject(verb, preposition string) (h habit) {
	for _, tag := range [...]inflect.Tag{inflect.Verb, inflect.Past, inflect.Gerund} {
		form := s.inflector.Inflect(verb, tag)
		for _, object := range [...]string{"him", "it", "them"} {
			h.together += s.counts.of(form, object, preposition)
			h.uses += s.counts.of(form, object)
		}
	}
	return h
}
