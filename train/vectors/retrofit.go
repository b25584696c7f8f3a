package vectors

import (
	"context"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/wordnet"
)

// Each round halves the distance to the fixed point.
const retrofitRounds = 10

// Retrofit returns v with synonyms drawn together (Faruqui et al. 2015). It scales the
// vectors to unit length, then repeatedly moves each to the mean of its original and its
// synonyms' average. An inflected word's synonyms are the like forms of its lemma's.
// If workers is 0, there is one for each processor; it does not alter the result.
func Retrofit(ctx context.Context, v *Vectors, net *wordnet.WordNet, workers int) (*Vectors, error) {
	words := v.Words()
	links, err := linkSynonyms(ctx, words, net, workers)
	if err != nil {
		return nil, err
	}
	original := newMatrix(len(words), v.Dim())
	for i, word := range words {
		copy(original[i], v.Vector(word))
		normalise(original[i])
	}
	moved, err := relax(ctx, original, links, workers)
	if err != nil {
		return nil, err
	}
	return New(words, moved)
}

// relax computes each round from the whole of the one before, so order does not matter.
func relax(ctx context.Context, original matrix, links [][]int, workers int) (matrix, error) {
	now, next := slices.Clone(original), slices.Clone(original)
	for i, linked := range links {
		if len(linked) > 0 {
			now[i], next[i] = slices.Clone(original[i]), slices.Clone(original[i])
		}
	}
	for range retrofitRounds {
		err := eachRow(ctx, len(links), workers, func(i int) {
			if len(links[i]) == 0 {
				return
			}
			clear(next[i])
			compute.AddScaled32(next[i], 0.5, original[i])
			for _, j := range links[i] {
				compute.AddScaled32(next[i], 0.5/float32(len(links[i])), now[j])
			}
		})
		if err != nil {
			return nil, err
		}
		now, next = next, now
	}
	return now, nil
}

// A form is one way to read a word.
type form struct {
	lemma  string
	pos    wordnet.POS
	ending string // the regular one for this inflection; "en" is the past participle
}

// linkSynonyms returns the indices of each word's synonyms, in order.
func linkSynonyms(ctx context.Context, words []string, net *wordnet.WordNet, workers int) ([][]int, error) {
	forms := make([][]form, len(words))
	if err := eachRow(ctx, len(words), workers, func(i int) { forms[i] = readings(words[i], net) }); err != nil {
		return nil, err
	}
	spellings := map[form][]int{}
	for i := range words {
		for _, f := range forms[i] {
			spellings[f] = append(spellings[f], i)
		}
	}
	links := make([][]int, len(words))
	return links, eachRow(ctx, len(words), workers, func(i int) {
		var linked []int
		for _, f := range forms[i] {
			for _, sense := range net.Senses(f.lemma, f.pos) {
				for _, synonym := range sense.Synset.Senses() {
					if synonym.Lemma != f.lemma {
						linked = append(linked, spellings[form{synonym.Lemma, f.pos, f.ending}]...)
					}
				}
			}
		}
		slices.Sort(linked)
		links[i] = slices.DeleteFunc(slices.Compact(linked), func(j int) bool { return j == i })
	})
}

func readings(word string, net *wordnet.WordNet) (forms []form) {
	for pos := range wordnet.NumPOS {
		for _, lemma := range net.Bases(word, pos) {
			for _, ending := range endings(word, lemma, pos, net.Irregular(lemma, pos)) {
				forms = append(forms, form{lemma, pos, ending})
			}
		}
	}
	return forms
}

// endings tells from a word's spelling which inflections of a lemma it is, as WordNet
// does not say. It confuses the past and the participle of a few verbs, such as "begin".
func endings(word, lemma string, pos wordnet.POS, irregular []string) []string {
	participle := func(w string) bool { return strings.HasSuffix(w, "n") || strings.HasSuffix(w, "ne") }
	switch {
	case word == lemma:
		return []string{""}
	case pos == wordnet.Noun:
		return []string{"s"}
	case pos != wordnet.Verb && strings.HasSuffix(word, "st"):
		return []string{"est"}
	case pos != wordnet.Verb:
		return []string{"er"}
	case strings.HasSuffix(word, "ing"):
		return []string{"ing"}
	case strings.HasSuffix(word, "s"):
		return []string{"s"}
	case participle(word) && !participle(lemma): // "taken", but not "ran"
		return []string{"en"}
	case !participle(word) && slices.ContainsFunc(irregular, participle): // "took"
		return []string{"ed"}
	}
	return []string{"ed", "en"}
}
