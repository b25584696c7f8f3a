package wordnet

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/internal/packed"
)

// detachments are morphy's rules: an ending, and what takes its place.
var detachments = map[POS][]struct{ ending, base string }{
	Noun:      {{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}, {"sful", "ful"}, {"esful", "ful"}},
	Verb:      {{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	Adjective: {{"er", "e"}, {"er", ""}, {"est", "e"}, {"est", ""}},
}

// Bases returns the keys of the lemmas of one part of speech that a word may be a
// form of, the word itself first if it is one: "saw" gives the verbs "saw" and
// "see". In a phrase, the first or the last word may be inflected.
func (w *WordNet) Bases(word string, pos POS) []string {
	word = key(word)
	guesses := append([]string{word}, w.stems(word, pos)...)
	if first, last := strings.IndexAny(word, " -"), strings.LastIndexAny(word, " -")+1; first >= 0 {
		for _, stem := range w.stems(word[:first], pos) {
			guesses = append(guesses, stem+word[first:])
		}
		for _, stem := range w.stems(word[last:], pos) {
			guesses = append(guesses, word[:last]+stem)
		}
	}
	var bases []string
	for _, guess := range guesses {
		if w.Has(guess, pos) && !slices.Contains(bases, guess) {
			bases = append(bases, guess)
		}
	}
	return bases
}

// stems returns what the exception list makes of a word or, if it is not listed,
// what the rules do.
func (w *WordNet) stems(word string, pos POS) []string {
	stems := w.forms(&w.bases, word, pos)
	if len(stems) > 0 || len(word) < 3 || strings.HasSuffix(word, "ss") {
		return stems
	}
	for _, rule := range detachments[pos] {
		stem, ok := strings.CutSuffix(word, rule.ending)
		if !ok || stem == "" {
			continue
		}
		// "Hoped" is from "hope" alone, for "hop" would have made "hopped".
		if rule.base == "" && w.Has(stem+"e", pos) && slices.Contains(w.forms(&w.irregular, stem, pos), stem+stem[len(stem)-1:]+rule.ending) {
			continue
		}
		stems = append(stems, stem+rule.base)
	}
	return stems
}

// Irregular returns the forms of a base that the exception list gives, in its
// order: "go" has "gone" and "went", and "stop" has "stopped" and "stopping".
// WordNet does not say which form is which, and omits those spelt like the base.
func (w *WordNet) Irregular(base string, pos POS) []string {
	return w.forms(&w.irregular, key(base), pos)
}

func (w *WordNet) forms(table *packed.Lists[form], word string, pos POS) []string {
	i, ok := w.words.Find(word)
	if !ok {
		return nil
	}
	var forms []string
	for _, f := range table.At(i) {
		if f.pos == uint32(pos) {
			forms = append(forms, w.words.At(int(f.word)))
		}
	}
	return forms
}
