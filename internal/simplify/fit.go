package simplify

// A substitute must go with the words around the hard one. The obvious test is a
// language model's: is the sentence about as likely with the substitute? But a common
// word is nearly always likelier than a rare one, wherever it stands, so "follow with"
// passes for "comply with". The checks therefore ask something else: is there a
// neighbour that the hard word is known to go with, and the substitute is known not to?
//
// They count how often each of the two keeps that company, out of all its uses:
//
//   - a content word beside it, as in "sudden seizure" (breaksCollocation);
//   - a function word beside it, as in "comply with" (takesFunctionWord);
//   - for a noun, an article, which "they need drug" lacks (needsDeterminer);
//   - for a verb, an object and the preposition after that (object.go).
//
// Where the corpora are too small to show a habit, the substitute passes.
//
// The thresholds here and in form.go, object.go and repetition.go are round figures,
// not the result of a fit. They come from reading the changes to news, medical and
// legal text, and each is given with the kind of fault that it stops.

import (
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/tagger"
	"github.com/lexmill/lexmill/train/wordnet"
)

// The sides of a target, which are also the offsets of its neighbours.
const left, right = -1, 1

var sides = [...]int{left, right}

// edge returns the word at one end of a phrase.
func edge(phrase string, side int) string {
	if side == left {
		first, _, _ := strings.Cut(phrase, " ")
		return first
	}
	return phrase[strings.LastIndexByte(phrase, ' ')+1:]
}

// A habit is how often a word keeps some company.
type habit struct {
	together float64 // its uses in that company
	uses     float64 // out of these
}

// habitBeside counts a phrase's word on one side with the target's neighbour there.
func (s *Simplifier) habitBeside(t *target, side int, phrase string) habit {
	word, neighbour := edge(phrase, side), edge(t.key(side), -side)
	indefinite := neighbour == "a" || neighbour == "an"
	h := habit{uses: s.counts.of(word)}
	switch {
	case side == left && indefinite: // the word brings its own
		h.together = s.counts.of(inflect.Article(word), word)
	case side == left:
		h.together = s.counts.of(neighbour, word)
	case indefinite || neighbour == "the": // any article shows that a noun phrase may follow
		h.together = s.counts.of(word, "a") + s.counts.of(word, "an") + s.counts.of(word, "the")
	default:
		h.together = s.counts.of(word, neighbour)
	}
	return h
}

// fallsShortOf reports whether a substitute keeps some company much less often than
// the hard word does, for how often each is used.
func (h habit) fallsShortOf(own habit) bool {
	const (
		shown     = 2 // uses of the hard word in that company; one may be an accident
		benefit   = 2 // uses that the substitute is granted, so that a rare one is not refused for having none
		shortfall = 4 // times fewer than expected
	)
	expected := own.together / own.uses * h.uses
	return own.together >= shown && h.together+benefit < expected/shortfall
}

// breaksCollocation reports whether the target and a neighbour keep company far
// more than chance would have it, and the substitute cannot take its place. So
// "badly damaged" may stand for "severely damaged", but nothing for "cardiac arrest".
func (s *Simplifier) breaksCollocation(t *target, substitute string) bool {
	const (
		shown      = 4  // uses of the pair; with fewer, any two rare words would beat chance
		overChance = 30 // times as many as if words fell at random
		shortfall  = 3  // times fewer uses with the substitute, however common that is
	)
	for _, side := range sides {
		neighbour := edge(t.key(side), -side)
		if !tokenize.IsWord(neighbour) || tagger.IsFunctionWord(neighbour) {
			continue
		}
		own := s.habitBeside(t, side, t.key(0))
		byChance := own.uses * s.counts.of(neighbour) / s.counts.tokens
		collocation := own.together >= shown && own.together >= overChance*byChance
		if collocation && s.habitBeside(t, side, substitute).together < own.together/shortfall {
			return true
		}
	}
	return false
}

// fits reports whether the substitute, under a reading, takes the function words that
// the target has.
func (s *Simplifier) fits(t *target, substitute string, as inflect.Reading) bool {
	switch {
	case !s.takesFunctionWord(t, left, substitute), !s.takesFunctionWord(t, right, substitute):
		return false
	case as.Tag == inflect.Noun:
		return !t.lacksDeterminer() || !s.needsDeterminer(substitute)
	case as.Tag.POS() == wordnet.Verb:
		return s.takesObject(t, as.Lemma) && s.takesPrepositionAfterObject(t, as.Lemma)
	}
	return true
}

// takesFunctionWord reports whether the substitute goes with the function word on one
// side of the target, if there is one.
func (s *Simplifier) takesFunctionWord(t *target, side int, substitute string) bool {
	if !tagger.IsFunctionWord(t.key(side)) {
		return true
	}
	own, instead := s.habitBeside(t, side, t.key(0)), s.habitBeside(t, side, substitute)
	// A word such as "end" is mostly a noun, so few of its uses follow "will", yet they
	// are enough. With a preposition that is no proof, as "follow with" shows.
	const enough = 20 // uses
	attested := instead.together >= max(own.together, enough) && !tagger.Preposition.Has(t.key(side))
	return attested || !instead.fallsShortOf(own)
}

// needsDeterminer reports whether a singular noun is one that is counted: "they need
// medication" is not "they need drug".
func (s *Simplifier) needsDeterminer(noun string) bool {
	const (
		shown = 4    // uses after "a" or "an"
		share = 0.05 // of all its uses; a mass noun has a few too, as in "a water pipe"
	)
	first := edge(noun, left)
	counted := s.counts.of(inflect.Article(noun), first)
	return counted >= shown && counted > share*s.counts.of(first)
}
