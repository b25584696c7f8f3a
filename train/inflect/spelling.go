package inflect

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/lexmill/lexmill/tokenize"
)

// Article returns "a" or "an", whichever goes before a phrase. Two or three
// capitals are taken to be read letter by letter, as is any word of capitals that
// has no vowel.
func Article(phrase string) string {
	phrase = strings.TrimLeftFunc(norm.NFD.String(phrase), func(r rune) bool { return !isAlphanumeric(r) })
	if end := strings.IndexFunc(phrase, func(r rune) bool { return !isAlphanumeric(r) && !unicode.IsMark(r) }); end >= 0 {
		phrase = phrase[:end]
	}
	if phrase != "" && startsWithVowelSound(phrase) {
		return "an"
	}
	return "a"
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func startsWithVowelSound(word string) bool {
	key := strings.ToLower(word)
	digits := len(key) - len(strings.TrimLeft(key, "0123456789"))
	switch {
	case digits > 0: // an 80, an 11,000, an 1800s house
		return key[0] == '8' || hasPrefix(key, "11", "18") && (digits%3 == 2 || digits == 4)
	case len(key) == 1, word == strings.ToUpper(word) && (len(key) <= 3 || !strings.ContainsAny(key, "aeiouy")):
		return strings.IndexByte("aefhilmnorsx", key[0]) >= 0
	case hasPrefix(key, "hour", "honest", "honor", "honour", "heir"):
		return true
	case hasPrefix(key, "eu", "ewe", "ouija"), key == "one", key == "once", key == "oneness":
		return false
	case key[0] == 'u':
		return !startsWithYou(key)
	}
	return isVowel(key[0])
}

// startsWithYou reports whether a word's first letter, u, is said as in "use". It
// is before one consonant and a vowel, unless that is the prefix un- or up-.
func startsWithYou(key string) bool {
	if hasPrefix(key, "un", "up") {
		return hasPrefix(key, "uni", "unanim", "unary") && !hasPrefix(key, "unin", "unim", "unide", "unir", "uniss")
	}
	return len(key) > 2 && !isVowel(key[1]) && isVowel(key[2]) || strings.HasPrefix(key, "ukr")
}

// Related reports whether two words or phrases are forms of one lemma, or differ
// only in spelling, as "colour" and "color" or "e-mail" and "email" do.
func (x *Inflector) Related(a, b string) bool {
	a, b = tokenize.Key(a), tokenize.Key(b)
	for _, ra := range x.Readings(a) {
		for _, rb := range x.Readings(b) {
			if ra.Lemma == rb.Lemma || x.skeleton(ra.Lemma) == x.skeleton(rb.Lemma) {
				return true
			}
		}
	}
	return x.skeleton(a) == x.skeleton(b)
}

// newRespellings takes the places where British and American spelling differ to one
// of the two. A word's end is marked by $.
func newRespellings() *strings.Replacer {
	return strings.NewReplacer(
		"our", "or", "ise$", "ize$", "isation", "ization", "iser", "izer", "yse$", "yze$", "tre$", "ter$", "bre$", "ber$",
		"vre$", "ver$", "gre$", "ger$", "ence$", "ense$", "ogue$", "og$", "amme$", "am$", "ae", "e", "oeu", "eu", "oe", "e",
		"ll", "l", "dge", "dg", "ph", "f", "scep", "skep", "grey", "gray", "ould", "old", "ough$", "ow$", "wards$", "ward$",
		"enq", "inq", "lst$", "le$", "ngst$", "ng$", "dst$", "d$", "xion", "ction", "ical$", "ic$", "inium", "inum",
	)
}

// skeleton returns what is left of a key without accents, spaces, punctuation and
// regional spelling. Short words keep the last, since "four" is not "for".
func (x *Inflector) skeleton(key string) string {
	letters, ok := x.skeletons.Peek(key)
	if ok {
		return letters
	}
	letters = strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return r
		}
		return -1
	}, norm.NFD.String(key)) + "$"
	if len(letters) > len("four$") || letters == "grey$" {
		letters = x.respellings.Replace(letters)
	}
	x.skeletons.Add(key, letters)
	return letters
}
