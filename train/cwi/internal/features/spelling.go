package features

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// Past these lengths, a rare word gets no easier.
const mostLetters, mostSyllables = 12, 5

func (e *Extractor) defineSpelling() {
	length := topic{"long, which helps learners to guess a rare word", "short, so there are no parts to guess it from"}
	e.addIfRare("letters", length, func(w *word) float64 { return float64(min(utf8.RuneCountInString(w.key), mostLetters)) })
	e.addIfRare("syllables", length, func(w *word) float64 { return float64(min(syllables(w.key), mostSyllables)) })
	e.addIfRare("latin_ending", topic{"has a Latin ending, which many languages share", "has no Latin ending"},
		func(w *word) float64 { return compute.Indicator(hasLatinEnding(w.key) || hasLatinEnding(w.lemma)) })
	e.addIfRare("native_spelling", topic{"is spelt like a native English word, which few languages share", "is not spelt like a native English word"},
		func(w *word) float64 {
			return compute.Indicator(slices.ContainsFunc(nativeSpellings[:], func(s string) bool { return strings.Contains(w.key, s) }))
		})
}

var (
	nativeSpellings = [...]string{"dg", "ea", "ee", "ff", "gh", "k", "oa", "oo", "sh", "tch", "w"}
	latinEndings    = [...]string{
		"al", "ance", "ant", "ary", "ate", "ble", "ence", "ent", "ia", "ic", "ise", "ism",
		"ist", "ity", "ive", "ize", "ogy", "ory", "ous", "sion", "tion", "ure",
	}
)

func hasLatinEnding(key string) bool {
	key = strings.TrimSuffix(key, "ly")
	return slices.ContainsFunc(latinEndings[:], func(s string) bool { return strings.HasSuffix(key, s) })
}

// syllables counts runs of vowels, without a final e.
func syllables(key string) int {
	return len(strings.FieldsFunc(strings.TrimSuffix(key, "e"), func(r rune) bool { return !strings.ContainsRune("aeiouy", r) }))
}
