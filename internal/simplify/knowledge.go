package simplify

import (
	"cmp"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/substitute"
	"github.com/lexmill/lexmill/train/wordnet"
)

// Knowledge is what the checks know of English, whoever the reader and whichever
// the models. Simplifiers may share it, and its memory is bounded.
type Knowledge struct {
	wordNet    *wordnet.WordNet
	alignments *align.Model
	inflector  *inflect.Inflector
	counts     *counts
	scales     map[string]scale
	spellings  map[string]spelling
	kin        *lru.Cache[lexeme, map[string]kinship]
}

// cached is the number of entries in each cache. Making one fails only for a size under 1.
const cached = 1 << 16

// NewKnowledge draws on resources. Any may be absent, but see [Knowledge.Caveat].
func NewKnowledge(res substitute.Resources) *Knowledge {
	if res.Alignments != nil && res.Alignments.Empty() {
		res.Alignments = nil // as in a bundle of one corpus
	}
	kin, _ := lru.New[lexeme, map[string]kinship](cached)
	return &Knowledge{
		wordNet: res.WordNet, alignments: res.Alignments, counts: newCounts(res.Corpora), scales: newScales(), spellings: newSpellings(), kin: kin,
		inflector: inflect.New(res.Resources, cmp.Or(res.LanguageModels[train.NormalCorpus], res.LanguageModels[train.SimpleCorpus])),
	}
}

// Caveat says why a simplifier will change little or nothing, or is empty if it has all
// that it needs.
func (k *Knowledge) Caveat() string {
	if k.wordNet != nil {
		return ""
	}
	effect := "no word is changed"
	if k.alignments != nil {
		effect = "only words that its simple text regularly replaces are changed"
	}
	return "the bundle has no WordNet to check that a substitute means the same, so " + effect +
		"; add resources.wordnet to its configuration, and build it again"
}

// err returns the first failure to read a count.
func (k *Knowledge) err() error { return cmp.Or(k.counts.err(), k.inflector.Err()) }
