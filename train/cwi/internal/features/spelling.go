package features

import (
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexmill/lexmill/store"
)

// longest caps a length, so that a run of letters is not easier than any word.
const longest = 16

func (e *Extractor) defineSpelling() {
	length := topic{"long: if rare, easier to guess from its parts", "short: if rare, with no parts to guess from"}
	e.addIfRare("letters", length, func(w *word) float64 { return float64(min(utf8.RuneCountInString(w.key), longest)) })
	e.addIfRare("syllables", length, func(w *word) float64 { return float64(min(syllables(w.key), longest/3)) })
	e.addIfRare("surprise", topic{"has unusual runs of letters", "has usual runs of letters"}, e.surprise)
	e.addIfRare("latin_ending", topic{"has a Latin ending, which many languages share", "has no Latin ending"},
		func(w *word) float64 { return indicator(hasLatinEnding(w.key) || hasLatinEnding(w.lemma)) })
	e.addIfRare("native_spelling", topic{"is spelt like a native English word, which few languages share", "is not spelt like a native English word"},
		func(w *word) float64 {
			return indicator(slices.ContainsFunc(nativeSpellings[:], func(s string) bool { return strings.Contains(w.key, s) }))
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

// A letter is 0 beyond a word's ends, 1 to 26 for a to z, and 27 for all else. The
// table of surprise has, for each three letters, −ln P(third | first, second) in
// sixteenths.
const (
	letters      = 28
	trigrams     = letters * letters * letters
	surpriseUnit = 16
)

// trigramsOf yields the places in the table of each of a key's letters, and of its end.
func trigramsOf(key string) iter.Seq[int] {
	return func(yield func(int) bool) {
		place := 0
		for _, r := range key {
			letter := letters - 1
			if 'a' <= r && r <= 'z' {
				letter = int(r-'a') + 1
			}
			if place = (place*letters + letter) % trigrams; !yield(place) {
				return
			}
		}
		yield(place * letters % trigrams)
	}
}

// surprise returns the mean over a word's letters, in nats.
func (e *Extractor) surprise(w *word) float64 {
	var sum, n float64
	for place := range trigramsOf(w.key) {
		sum, n = sum+float64(e.Tables.Surprise[place]), n+1
	}
	return sum / n / surpriseUnit
}

// learnSurprise counts the letters of a corpus's vocabulary. A word weighs
// ln(1 + DF), and the rarest, which are mostly names and mistakes, nothing.
func learnSurprise(corpus *store.Corpus) ([]byte, error) {
	const leastDF, smoothing = 5, 0.5
	counts := make([]float64, trigrams)
	for w, err := range corpus.Words() {
		if err != nil {
			return nil, err
		}
		if w.DF >= leastDF && strings.Trim(w.Word, "abcdefghijklmnopqrstuvwxyz-") == "" {
			for place := range trigramsOf(w.Word) {
				counts[place] += math.Log1p(float64(w.DF))
			}
		}
	}
	table := make([]byte, 0, trigrams)
	for next := range slices.Chunk(counts, letters) {
		total := letters * smoothing
		for _, n := range next {
			total += n
		}
		for _, n := range next {
			table = append(table, byte(min(math.Round(surpriseUnit*math.Log(total/(n+smoothing))), math.MaxUint8)))
		}
	}
	return table, nil
}
