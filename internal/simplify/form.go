package simplify

// A substitute must have the hard word's part of speech, tense and number. Those are
// only guessed, as readings with probabilities, so it must suit most of what the word
// may be: "bought" does for "purchased" anywhere, but "took" only where that is surely
// a past tense.

import (
	"slices"

	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/wordnet"
)

// These are probabilities of readings. See fit.go for how they were set.
const (
	// mostReadings is how much of the target's the substitute must suit.
	mostReadings = 0.7
	// possibleVerbForm is that over which it must suit each form of a verb, since a
	// miss there gives "were took".
	possibleVerbForm = 0.05
	// rareReading is that under which a reading of the substitute does not count.
	// Nearly any noun is a verb somewhere.
	rareReading = 0.02
)

// sameForm reports whether a substitute has the target's form, and returns the reading
// of it that stands for the likeliest of the target's.
func (s *Simplifier) sameForm(t *target, substitute string) (as inflect.Reading, ok bool) {
	isVerb := func(r inflect.Reading) bool { return r.Tag.POS() == wordnet.Verb }
	readings, suited := s.inflector.Readings(substitute), 0.0
	for _, want := range t.readings {
		i := slices.IndexFunc(readings, func(r inflect.Reading) bool { return standsFor(r, want.Tag, substitute) })
		switch {
		case i >= 0:
			if suited == 0 {
				as = readings[i]
			}
			suited += want.P
		case isVerb(t.readings[0]) && isVerb(want) && want.P > possibleVerbForm:
			return as, false
		}
	}
	return as, suited >= mostReadings
}

// standsFor reports whether a word, under one of its readings, can have a tag.
func standsFor(r inflect.Reading, tag inflect.Tag, word string) bool {
	switch {
	case r.P < rareReading, r.Lemma == "be": // whose forms depend on the subject
		return false
	case tag == inflect.Plural && r.Lemma == word: // "the information are"
		return false
	case tag == inflect.Adjective:
		return r.Tag == tag || r.Tag == inflect.Participle || r.Tag == inflect.Gerund
	}
	return r.Tag == tag
}
