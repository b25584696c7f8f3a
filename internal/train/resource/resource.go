// Package resource gathers all that models draw their features from.
package resource

import (
	"github.com/lexmill/lexmill/internal/train/vectors"
	"github.com/lexmill/lexmill/internal/train/wordlist"
	"github.com/lexmill/lexmill/internal/train/wordnet"
	"github.com/lexmill/lexmill/store"
)

// The names of the corpora that have a part to play.
const (
	SimpleCorpus = "simple" // feeds the paper's rule
	NormalCorpus = "en"     // is aligned with the simple one
)

// A Set is the resources at hand, by their names in the configuration. One that
// is absent is nil, or not in its map. All are safe for concurrent use.
type Set struct {
	Corpora     map[string]*store.Corpus // those in English
	Frequencies map[string]*wordlist.Frequencies
	Lexicons    map[string]*wordlist.Lexicon
	WordNet     *wordnet.WordNet
	Vectors     *vectors.Vectors
}

// WikipediaAlone returns the set with only its corpora.
func (s Set) WikipediaAlone() Set { return Set{Corpora: s.Corpora} }
