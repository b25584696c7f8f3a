package substitute

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/train/tagger"
)

// A wordList is words, each with a space on both sides.
type wordList string

func (l wordList) has(key string) bool { return strings.Contains(string(l), " "+key+" ") }

const (
	// fillers pad out WordNet's glosses. The letters are what is left of "e.g." and "'s".
	fillers      wordList = " one something someone somebody especially usually etc e g s "
	comparatives wordList = " more most less least better best worse worst "
	negations    wordList = " not no without lacking lack never nor absence free devoid "
)

// saysNothing reports whether a key is no clue to what a sentence or a gloss is about.
func saysNothing(key string) bool { return tagger.Bare.Has(key) || fillers.has(key) }

// usable reports whether a key is made of letters, and is more than a number or
// a word of grammar.
func usable(key string) bool {
	first, _, _ := strings.Cut(key, "-")
	return len(key) > 1 && first != "" && !strings.HasSuffix(key, "-") && !(tagger.Cardinal | tagger.Ordinal).Has(first) && !saysNothing(key) &&
		!strings.ContainsFunc(key, func(r rune) bool { return r != ' ' && r != '-' && !unicode.Is(unicode.Latin, r) })
}

// holds reports whether a phrase or compound has a key as one of its words.
func holds(phrase, key string) bool {
	return slices.Contains(strings.FieldsFunc(phrase, func(r rune) bool { return r == ' ' || r == '-' }), key)
}

// speltAlike reports whether most of two keys is a shared start and a shared end,
// or one begins the other.
func speltAlike(a, b string) bool {
	shorter, start, end := min(len(a), len(b)), 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start >= min(shorter, 4) || start+end >= max(3, shorter-2)
}

// negates reports whether one key is the other made negative by an affix.
func negates(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	if prefix, ok := strings.CutSuffix(a, b); ok && len(b) > 3 {
		return wordList(" un in im il ir dis non non- anti anti- mis de ab ").has(prefix)
	}
	stem, ok := strings.CutSuffix(a, "less")
	return ok && b == stem+"ful"
}

// adverb returns the regular adverb of an adjective, which may be no word.
func adverb(adjective string) string {
	switch stem := adjective[:max(0, len(adjective)-1)]; {
	case strings.HasSuffix(adjective, "y"):
		return stem + "ily"
	case strings.HasSuffix(adjective, "le") && !strings.HasSuffix(adjective, "ole"):
		return stem + "y"
	case strings.HasSuffix(adjective, "ll"):
		return adjective + "y"
	case strings.HasSuffix(adjective, "ic"):
		return adjective + "ally"
	}
	return adjective + "ly"
}

// sharedStart returns the share of the shorter key that begins both.
func sharedStart(a, b string) float64 {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return float64(n) / float64(max(1, min(len(a), len(b))))
}

// ending returns the suffix, if any, that hints at a key's part of speech and form.
func ending(key string) string {
	first, _, _ := strings.Cut(key, " ")
	for _, suffix := range [...]string{"ly", "ing", "ed", "est", "ss", "us", "s"} {
		if strings.HasSuffix(first, suffix) {
			if suffix == "ss" || suffix == "us" {
				break
			}
			return suffix
		}
	}
	return ""
}
