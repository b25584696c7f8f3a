package inflect

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/tagger"
	"github.com/lexmill/lexmill/train/wordnet"
)

// Inflect puts a lemma into a form. In a phrase it changes the head: "took part",
// "points of view". A long adjective gets "more" or "most". A noun without a
// plural, such as "advice", stays as it is.
func (x *Inflector) Inflect(lemma string, tag Tag) string {
	lemma = tokenize.Key(lemma)
	if tag.IsBase() || lemma == "" {
		return lemma
	}
	word, ok := x.forms.Peek(form{lemma, tag})
	if ok {
		return word
	}
	if tag.POS() == wordnet.Adjective {
		word = x.compare(lemma, tag)
	} else {
		start, head, end := splitHead(lemma, tag.POS())
		word = start + x.choose(head, x.spellings(head, tag)) + end
	}
	x.forms.Add(form{lemma, tag}, word)
	return word
}

// splitHead finds the word of a phrase, or the part of a hyphenated word, that
// takes the ending. That is a verb's first word, and a noun's last before any
// preposition.
func splitHead(phrase string, pos wordnet.POS) (start, head, end string) {
	from, to := 0, len(phrase)
	for word := range strings.SplitSeq(phrase, " ") {
		if from > 0 && (pos == wordnet.Verb || tagger.Preposition.Has(word)) {
			to = from - 1
			break
		}
		from += len(word) + 1
	}
	from = strings.LastIndexAny(phrase[:max(to-1, 0)], " -") + 1
	return phrase[:from], phrase[from:to], phrase[to:]
}

// spellings returns the ways in which one word's form might be written, with the
// likeliest first.
func (x *Inflector) spellings(lemma string, tag Tag) []string {
	if tag.IsBase() || lemma == "" {
		return []string{lemma}
	}
	if word, ok := x.odd.of(lemma, tag); ok {
		return []string{word}
	}
	switch tag {
	case Plural:
		if tokenize.Lemma(lemma) != lemma && strings.HasSuffix(lemma, "s") || lemma == "people" { // "troops"
			return []string{lemma}
		}
		return withS(lemma)
	case Third:
		return withS(lemma)
	case Gerund:
		return withEnding(lemma, "ing")
	case Comparative:
		return withEnding(lemma, "er")
	case Superlative:
		return withEnding(lemma, "est")
	default:
		return withEnding(lemma, "ed")
	}
}

// choose returns the spelling that the corpora use most, or failing that the one
// that the lemma table knows, or failing that the first.
func (x *Inflector) choose(lemma string, spellings []string) string {
	if len(spellings) == 1 {
		return spellings[0]
	}
	best, most := "", -1.0
	for _, word := range spellings {
		n := x.uses(word)
		switch tokenize.Lemma(word) {
		case lemma:
			n += 0.5
		case word: // unknown to the table
		default: // "hoped" is no form of "hop"
			n = 0
		}
		if n > most {
			best, most = word, n
		}
	}
	return best
}

// compare makes a comparative or a superlative.
func (x *Inflector) compare(lemma string, tag Tag) string {
	if word, ok := x.odd.spelling[form{lemma, tag}]; ok {
		return word
	}
	adverb := "more"
	if tag == Superlative {
		adverb = "most"
	}
	if !strings.ContainsAny(lemma, " -") && syllables(lemma) < 4 && !strings.HasSuffix(lemma, "ed") {
		// An -er may be a noun, as "commoner" is, so the superlative decides for both.
		est := x.choose(lemma, withEnding(lemma, "est"))
		short := tokenize.Lemma(est) == lemma && (syllables(lemma) == 1 || strings.HasSuffix(lemma, "y"))
		if with, without := x.uses(est), x.pairs("most", lemma); with+without >= 5 {
			short = with > without
		}
		if short {
			return x.choose(lemma, x.spellings(lemma, tag))
		}
	}
	return adverb + " " + lemma
}

func withS(word string) []string {
	switch {
	case strings.HasSuffix(word, "sis"):
		return []string{word[:len(word)-2] + "es"}
	case hasSuffix(word, "narch", "garch", "iarch", "mach", "poch", "tech"): // said with a k
		return []string{word + "s"}
	case hasSuffix(word, "s", "x", "z", "sh", "ch"):
		return []string{word + "es"}
	case strings.HasSuffix(word, "o"):
		return []string{word + "s", word + "es"}
	case endsInConsonantY(word):
		return []string{word[:len(word)-1] + "ies"}
	}
	return []string{word + "s"}
}

// withEnding adds an ending that starts with a vowel.
func withEnding(word, ending string) []string {
	n := len(word)
	last := word[n-1]
	switch {
	case ending == "ing" && strings.HasSuffix(word, "ie"):
		return []string{word[:n-2] + "ying"}
	case ending == "ing" && hasSuffix(word, "ee", "oe", "ye"):
		return []string{word + ending}
	case last == 'e':
		return []string{word[:n-1] + ending}
	case ending != "ing" && endsInConsonantY(word):
		return []string{word[:n-1] + "i" + ending}
	case strings.HasSuffix(word, "ic"):
		return []string{word + "k" + ending}
	case !mayDouble(word):
		return []string{word + ending}
	case syllables(word) == 1:
		return []string{word + word[n-1:] + ending}
	}
	// The stress decides, and spelling does not show it: "visited", "admitted".
	return []string{word + ending, word + word[n-1:] + ending}
}

// mayDouble reports whether a word ends in one vowel and one consonant.
func mayDouble(word string) bool {
	n := len(word)
	return n > 2 && strings.IndexByte("bdfgklmnprstvz", word[n-1]) >= 0 && isVowel(word[n-2]) &&
		(!isVowel(word[n-3]) || strings.HasSuffix(word[:n-2], "qu"))
}

func endsInConsonantY(word string) bool {
	n := len(word)
	return n > 1 && word[n-1] == 'y' && !isVowel(word[n-2])
}

// syllables counts runs of vowels, apart from a final e.
func syllables(word string) int {
	runs := strings.FieldsFunc(strings.TrimSuffix(word, "e"), func(r rune) bool { return !strings.ContainsRune("aeiouy", r) })
	return max(len(runs), 1)
}

func isVowel(c byte) bool { return strings.IndexByte("aeiou", c) >= 0 }

func hasSuffix(word string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(word, s) })
}

func hasPrefix(word string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(word, p) })
}
