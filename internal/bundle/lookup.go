package bundle

import (
	"errors"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// An Entry answers a look-up.
type Entry struct {
	store.Word // of an n-gram, only Word and TF are set
	IsNGram    bool

	// CountedAs is set if the query was never seen because the tokeniser cuts it
	// otherwise: "ca n't" for "can't".
	CountedAs string
}

// An Unanswerable is the error of a query that the corpus has no count for, not even
// zero. Other queries can still be answered.
type Unanswerable struct{ error }

// LookUp returns the counts of a word in any letter case or, if the query has
// spaces or marks a sentence's end, of an n-gram.
func LookUp(corpus *store.Corpus, query string) (e Entry, err error) {
	tokens := strings.Fields(query)
	marked := slices.ContainsFunc(tokens, func(t string) bool {
		return strings.EqualFold(t, store.SentenceStart) || strings.EqualFold(t, store.SentenceEnd)
	})
	switch {
	case len(tokens) == 0:
		return Entry{}, Unanswerable{errors.New("cannot look up an empty word")}
	case len(tokens) == 1 && !marked:
		e.Word, err = corpus.Word(tokens[0])
	default:
		var gram store.NGram
		if gram, err = corpus.NGram(tokens...); err != nil && len(tokens) > len(corpus.Info().Orders) {
			err = Unanswerable{err}
		}
		e = Entry{Word: store.Word{Word: strings.Join(gram.Tokens, " "), TF: gram.TF}, IsNGram: true}
	}
	if err != nil {
		return Entry{}, err
	}
	if e.TF == 0 && !marked {
		if cut := tokenised(corpus.Rules(), query); corpus.Rules().Key(cut) != e.Word.Word {
			e.CountedAs = cut
		}
	}
	return e, nil
}

// tokenised returns the tokens of a short text, joined by spaces.
func tokenised(rules tokenize.Rules, text string) string {
	scanner := rules.Scanner()
	var tokens []string
	for scanner.Reset([]byte(text)); scanner.Scan(); {
		for _, t := range scanner.Sentence() {
			tokens = append(tokens, string(t.Text))
		}
	}
	return strings.Join(tokens, " ")
}
