package inflect

// A word's readings are found by making them: guess at its lemmas, and keep each
// tag under which a lemma is spelt like the word. A reading's weight is then the
// uses of its lemma as that part of speech, times the share that the form usually
// has of them. The corpora are not tagged, so those uses are estimates.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/wordnet"
)

// share returns roughly how much of its part of speech a tag accounts for.
func (t Tag) share() float64 {
	return [...]float64{0.72, 0.28, 0.3, 0.1, 0.2, 0.25, 0.15, 0.94, 0.1, 0.1, 1}[t]
}

// Readings returns the ways to understand a word or phrase that has no context,
// likeliest first. There is at least one. The slice must not be changed.
func (x *Inflector) Readings(word string) []Reading {
	word = tokenize.Key(word)
	readings, ok := x.readings.Peek(word)
	if ok {
		return readings
	}
	if strings.Contains(word, " ") {
		readings = normalised(x.phraseReadings(word))
	} else {
		readings = normalised(x.wordReadings(word))
	}
	x.readings.Add(word, readings)
	return readings
}

func (x *Inflector) wordReadings(word string) (readings []Reading) {
	for _, lemma := range x.lemmas(word) {
		var weights *[wordnet.NumPOS]float64
		for tag := range NumTags {
			if !x.spells(word, lemma, tag) {
				continue
			}
			if weights == nil {
				weights = new(x.weights(lemma))
			}
			if p := weights[tag.POS()] * tag.share(); p > 0 {
				readings = append(readings, Reading{lemma, tag, p})
			}
		}
	}
	if len(readings) == 0 {
		return []Reading{{word, Noun, 1}}
	}
	return readings
}

// spells reports whether a word is that form of a lemma.
func (x *Inflector) spells(word, lemma string, tag Tag) bool {
	if word == lemma {
		return x.isOwnForm(word, tag)
	}
	start, head, _ := splitHead(lemma, tag.POS())
	rest, ok := strings.CutPrefix(word, start)
	if ok && slices.Contains(x.spellings(head, tag), rest) {
		return true
	}
	// Forms that the lemma table knows and we would not write: "burnt", "formulae".
	known := tokenize.Lemma(word) == lemma
	switch tag {
	case Past, Participle:
		return known && (hasSuffix(word, "ed", "nt", "lt", "pt", "mt") || word == "were" && tag == Past || word == "gotten" && tag == Participle)
	case Plural:
		return known && hasSuffix(word, "ae", "i", "a", "ces", "ves") && !strings.HasSuffix(lemma, "ve")
	case Verb:
		return known && (word == "are" || word == "am")
	default:
		return false
	}
}

// isOwnForm reports whether a word may have a tag and be its own lemma. As a
// participle "cut" may. As an adjective "best" may not, since it is a superlative.
func (x *Inflector) isOwnForm(word string, tag Tag) bool {
	if !tag.IsBase() {
		spelling, _ := x.odd.of(word, tag)
		return spelling == word
	}
	return tag.POS() == wordnet.Verb || !slices.ContainsFunc(x.odd.lemmas[word], func(lemma string) bool {
		is := func(t Tag) bool { return t.POS() == tag.POS() && x.odd.spelling[form{lemma, t}] == word }
		return lemma != word && (is(Plural) || is(Comparative) || is(Superlative))
	})
}

// lemmas returns the word, and whatever else it may be a form of.
func (x *Inflector) lemmas(word string) []string {
	start, head, _ := splitHead(word, wordnet.Noun)
	lemmas := append([]string{word, start + tokenize.Lemma(head)}, x.odd.lemmas[word]...)
	for _, ending := range [...]string{"s", "es", "ies", "ed", "ied", "ing", "er", "ier", "est", "iest"} {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || len(stem) < 2 {
			continue
		}
		for _, guess := range [...]string{stem, stem + "e", stem + "y", stem[:len(stem)-1]} {
			if x.isLemma(guess, word) {
				lemmas = append(lemmas, guess)
			}
		}
	}
	slices.Sort(lemmas)
	return slices.Compact(lemmas)
}

// isLemma reports whether a guess at the lemma of a word is worth weighing.
func (x *Inflector) isLemma(guess, word string) bool {
	if x.inWordNet(guess) {
		return len(guess) > 2
	}
	if tokenize.Lemma(word) != word || x.inWordNet(word) || hasSuffix(word, "ss", "us", "is", "er", "est") {
		return false
	}
	return len(guess) > 3 && x.uses(guess) > x.uses(word)/10
}

func (x *Inflector) inWordNet(lemma string) bool {
	for pos := range wordnet.NumPOS {
		if x.wordNet != nil && x.wordNet.Has(lemma, pos) {
			return true
		}
	}
	return false
}

// phraseReadings reads a phrase by its first word if that is a verb, by its head if
// that is a noun, and else by its last word.
func (x *Inflector) phraseReadings(phrase string) (readings []Reading) {
	if adverb, rest, _ := strings.Cut(phrase, " "); !strings.Contains(rest, " ") && x.Readings(rest)[0].Tag == Adjective {
		switch adverb {
		case "more":
			return []Reading{{rest, Comparative, 1}}
		case "most":
			return []Reading{{rest, Superlative, 1}}
		}
	}
	for pos := range wordnet.NumPOS {
		start, head, end := splitHead(phrase, pos)
		for _, r := range x.Readings(strings.TrimSpace(head)) {
			if r.Tag.POS() != pos {
				continue
			}
			if r.Lemma = start + r.Lemma + end; x.wordNet != nil && x.wordNet.Has(r.Lemma, pos) {
				r.P *= 20
			} else if pos != wordnet.Verb && end != "" {
				r.P /= 2
			}
			readings = append(readings, r)
		}
	}
	if first, _, _ := strings.Cut(phrase, " "); IsPreposition(first) || len(readings) == 0 {
		readings = append(readings, Reading{phrase, Adverb, 4})
	}
	return readings
}

// normalised sorts readings in place, and scales them to sum to one.
func normalised(readings []Reading) []Reading {
	var sum float64
	for _, r := range readings {
		sum += r.P
	}
	for i := range readings {
		readings[i].P /= sum
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return cmp.Compare(b.P, a.P) })
	return readings
}
