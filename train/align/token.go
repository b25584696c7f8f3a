package align

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/tagger"
)

// A token is one spelling, in one letter case.
type token struct {
	text, key   string
	lemma       int32
	kind        kind
	ending      string // the suffix that shows its part of speech, if any
	uses, opens int    // opens counts the uses that begin a sentence
}

type kind uint8

const (
	other    kind = iota // punctuation, numbers and the like
	name                 // anything with a capital
	function             // a word of grammar
	content
)

func newToken(text string) token {
	t := token{text: text, key: tokenize.Key(text), kind: content}
	head, _, _ := strings.Cut(t.key, "-")
	switch {
	case head == "" || strings.HasSuffix(text, "-") || (tagger.Cardinal | tagger.Ordinal).Has(head) ||
		strings.ContainsFunc(t.key, func(r rune) bool { return r != '-' && !unicode.Is(unicode.Latin, r) }):
		t.kind = other
	case strings.ContainsFunc(text, unicode.IsUpper):
		t.kind = name
	case tagger.Common.Has(t.key):
		t.kind = function
	case len(t.key) < 2:
		t.kind = other
	}
	t.ending = ending(t.key)
	return t
}

func ending(key string) string {
	switch {
	case strings.HasSuffix(key, "ly"):
		return "ly"
	case tokenize.Lemma(key) == key:
		return ""
	}
	for _, suffix := range [...]string{"ing", "s", "er", "est"} {
		if strings.HasSuffix(key, suffix) {
			return suffix
		}
	}
	return "ed" // irregular forms are mostly past tenses
}

// sameWord reports whether two keys with different lemmas are still one word:
// spelt two ways, mistyped, inflected in a way that the dictionary lacks, or
// hyphenated to another.
func sameWord(a, b string) bool {
	if slices.Contains(strings.Split(a, "-"), b) || slices.Contains(strings.Split(b, "-"), a) {
		return true
	}
	a, b = skeleton(a), skeleton(b)
	if len(a) > len(b) {
		a, b = b, a
	}
	shared := 0
	for shared < len(a) && a[shared] == b[shared] {
		shared++
	}
	restA, restB := a[shared:], b[shared:]
	switch {
	case isInflection(restA) && isInflection(restB) && shared >= 3, a == b:
		return true
	case len(a) < 5: // short words that differ by a letter are different words
		return false
	case len(restA) == len(restB):
		return restA[1:] == restB[1:] || restA[0] == restB[1] && restA[1] == restB[0] && restA[2:] == restB[2:]
	}
	return restA == restB[1:]
}

func isInflection(suffix string) bool {
	return slices.Contains([]string{"", "e", "s", "d", "es", "ed", "ing", "ings"}, suffix)
}

// skeleton removes the usual differences between British and American spelling.
func skeleton(key string) string {
	for _, r := range [...][2]string{
		{"-", ""}, {"our", "or"}, {"z", "s"}, {"ll", "l"}, {"ae", "e"}, {"oe", "e"},
		{"tre", "ter"}, {"mme", "m"}, {"ogue", "og"}, {"ph", "f"}, {"grey", "gray"},
	} {
		key = strings.ReplaceAll(key, r[0], r[1])
	}
	return key
}
