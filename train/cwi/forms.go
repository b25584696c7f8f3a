package cwi

// The corpora count each spelling and inflection apart, and have few of some. But a
// reader who knows "colorful" and "snow" can read "colourful" and "snowed". So a word
// scores as its easier spelling, and as its lemma if that would leave it unmarked.

import (
	"math"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/learn"
)

// A form is a key under which a reader may know a word.
type form struct {
	key     string
	isLemma bool // and not one of the word's spellings
}

// formsOf returns a token's key first, and the lemma of its American spelling last.
func formsOf(token string) []form {
	key := tokenize.Key(token)
	american := inflect.American(key)
	forms := []form{{key, false}}
	for _, f := range []form{{american, false}, {tokenize.Lemma(key), true}, {tokenize.Lemma(american), true}} {
		if !slices.ContainsFunc(forms, func(earlier form) bool { return earlier.key == f.key }) {
			forms = append(forms, f)
		}
	}
	return forms
}

// headwords guesses how else a list might have a lemma: "ice-cream" and "good-bye"
// without their hyphens, and "burgers", which the dictionary lacks, without its ending.
// A word with meanings of its own, such as "mores", keeps its ending.
func headwords(lemma string, x *features.Extractor) (guesses []form) {
	if strings.Contains(lemma, "-") {
		return []form{{key: strings.ReplaceAll(lemma, "-", " ")}, {key: strings.ReplaceAll(lemma, "-", "")}}
	}
	for _, e := range [...]struct{ ending, base string }{{"s", ""}, {"ies", "y"}, {"ed", ""}, {"ing", ""}} {
		if stem, ok := strings.CutSuffix(lemma, e.ending); ok && len(stem) > 3 && !inDictionary(lemma) && x.Senses(lemma) == 0 {
			guesses = append(guesses, form{stem + e.base, true})
		}
	}
	return guesses
}

// A word is what the resources say of each of its forms.
type word struct {
	forms     []form
	described []features.Description
}

func describeWord(x *features.Extractor, forms []form) (word, error) {
	w := word{forms, make([]features.Description, len(forms))}
	for i, f := range forms {
		var err error
		if w.described[i], err = x.Describe(f.key); err != nil {
			return w, err
		}
	}
	return w, nil
}

// lemma returns the one that all the word's spellings and inflections share.
func (w word) lemma() string { return w.described[len(w.described)-1].Lemma }

// noLemma is the threshold that no lemma is below.
var noLemma = math.Inf(-1)

// easiest returns the form by which a regression judges the word, and its log-odds.
// A lemma must have less than the threshold.
func (w word) easiest(m *learn.Linear, threshold float64) (index int, logOdds float64) {
	for i, d := range w.described {
		if score := m.Score(d.Values); i == 0 || score < logOdds && (!w.forms[i].isLemma || score < threshold) {
			index, logOdds = i, score
		}
	}
	return index, logOdds
}
