package lexmill

import (
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/store"
)

// A Corpus is a named set of documents that were counted.
type Corpus struct {
	Name      string `json:"name"`
	Documents int64  `json:"documents"`
	Words     int64  `json:"words"`     // tokens other than punctuation
	MaxNGram  int    `json:"max_ngram"` // the most tokens that Lookup accepts; 1 without n-grams
}

// Corpora returns the bundle's corpora, in order of name.
func (b *Bundle) Corpora() []Corpus { return slices.Clone(b.corpora) }

func describe(s *store.Store) (corpora []Corpus) {
	for _, c := range s.Corpora() {
		info := c.Info()
		corpora = append(corpora, Corpus{info.Name, int64(info.Documents), int64(info.Words), max(len(info.Orders), 1)})
	}
	return corpora
}

// Counts say how often a corpus uses a word or an n-gram. They are zero if it was
// never seen, or is an n-gram rarer than the corpus's min_count.
type Counts struct {
	Text string `json:"word"` // as it is counted: in lower case and NFC, with single spaces
	TF   int64  `json:"tf"`   // uses

	// These are for words only.
	DF      int64   `json:"df"` // documents that use it
	Lemma   string  `json:"lemma"`
	LemmaTF int64   `json:"lemma_tf"` // uses of all the lemma's forms
	LemmaDF int64   `json:"lemma_df"` // documents that use any of them
	Zipf    float64 `json:"zipf"`     // log10 of its uses per billion words, to two decimals

	// CountedAs is what to look up instead, if the query was never seen and the
	// tokeniser would have cut it otherwise: "ca n't" for "can't".
	CountedAs string `json:"counted_as,omitempty"`
}

// Lookup returns the counts of a word, in any letter case. A query with spaces is an
// n-gram, in which <s> and </s> mark a sentence's ends; one longer than the corpus's
// MaxNGram is an error. corpus may be empty if the bundle has only one.
func (b *Bundle) Lookup(corpus, query string) (Counts, error) {
	if corpus == "" && len(b.corpora) == 1 {
		corpus = b.corpora[0].Name
	}
	var e bundle.Entry
	err := b.use(func(inner *bundle.Bundle) error {
		c, err := inner.Store.Corpus(corpus)
		if err == nil {
			e, err = bundle.LookUp(c, query)
		}
		return err
	})
	return Counts{
		Text: e.Word.Word, TF: int64(e.TF), DF: int64(e.DF),
		Lemma: e.Lemma, LemmaTF: int64(e.LemmaTF), LemmaDF: int64(e.LemmaDF),
		Zipf: e.Zipf, CountedAs: e.CountedAs,
	}, err
}
