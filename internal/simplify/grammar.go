package simplify

// Two words with one tag do not always take the same places in a sentence.

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/tagger"
	"github.com/lexmill/lexmill/train/wordnet"
)

var (
	// quantities pass for adjectives or adverbs, but take no "a" and no "more".
	quantities = strings.Fields("many much enough several few more most less all both some plenty")
	// afterVerbOnly are adjectives that never come before their noun, and beforeNounOnly
	// those that always do.
	afterVerbOnly  = strings.Fields("afraid alike alive alone ashamed asleep awake aware unaware unable glad well")
	beforeNounOnly = strings.Fields("main chief only sole former latter mere other inner outer upper")
)

// takesPlace reports whether a substitute of the right form can stand where the target does.
func (s *Simplifier) takesPlace(t *target, substitute string) bool {
	switch own := t.readings[0].Tag; own.POS() {
	case wordnet.Noun:
		return true
	case wordnet.Verb: // "you must attend." is not "you must go to."
		needsObject := slices.Contains([]string{"to", "at", "for", "of", "with"}, edge(substitute, right))
		return !needsObject || own == inflect.Participle || !t.endsClause() && !tagger.Preposition.Has(t.key(1))
	default:
		return s.describesAlike(t, substitute)
	}
}

// describesAlike is takesPlace for an adjective or an adverb.
func (s *Simplifier) describesAlike(t *target, substitute string) bool {
	before, quantity := t.key(-1), slices.Contains(quantities, substitute)
	switch before {
	case "more", "most", "less", "least": // "more many" and "most big" are not said
		if quantity || !strings.HasPrefix(s.inflector.Inflect(substitute, inflect.Comparative), "more ") {
			return false
		}
	}
	if t.readings[0].Tag == inflect.Adverb {
		return substitute != "enough" || t.endsPhrase() // which follows its adjective
	}
	switch {
	case !t.endsPhrase():
		singular := before == "a" || before == "an" || before == "the" && substitute != "many"
		return !slices.Contains(afterVerbOnly, substitute) && (!quantity || !singular)
	case t.lacksDeterminer():
		return !slices.Contains(beforeNounOnly, substitute) || t.key(1) == "and" || t.key(1) == "or"
	}
	// With no noun to follow, "the initial" is a noun, whatever it usually is.
	return !slices.ContainsFunc(t.readings, func(r inflect.Reading) bool { return r.Tag == inflect.Noun })
}

// endsPhrase reports whether a mark or a word of grammar follows the target.
func (t *target) endsPhrase() bool { return t.endsClause() || tagger.IsFunctionWord(t.key(1)) }

func (t *target) endsClause() bool { return strings.Trim(t.key(1), ".,;:!?)'") == "" }
