package simplify

import (
	"cmp"

	"github.com/lexmill/lexmill/internal/train/align"
	"github.com/lexmill/lexmill/internal/train/inflect"
	"github.com/lexmill/lexmill/internal/train/memo"
	"github.com/lexmill/lexmill/internal/train/resource"
	"github.com/lexmill/lexmill/internal/train/substitute"
	"github.com/lexmill/lexmill/internal/train/wordnet"
)

// Knowledge is what the checks know of English, whoever the reader and whichever
// the models. Simplifiers may share it, and its memory is bounded.
type Knowledge struct {
	wordNet    *wordnet.WordNet
	alignments *align.Model
	inflector  *inflect.Inflector
	counts     *counts
	scales     map[string]scale
	kin        memo.Map[lexeme, map[string]kinship]
}

// NewKnowledge draws on resources. Any may be absent, and its checks are then left out.
func NewKnowledge(res substitute.Resources) *Knowledge {
	if res.Alignments != nil && res.Alignments.Empty() {
		res.Alignments = nil // or it would refuse every substitute, for want of evidence
	}
	return &Knowledge{
		wordNet: res.WordNet, alignments: res.Alignments, counts: newCounts(res.Corpora), scales: newScales(),
		inflector: inflect.New(res.Set, cmp.Or(res.LanguageModels[resource.NormalCorpus], res.LanguageModels[resource.SimpleCorpus])),
	}
}

// err returns the first failure to read a count.
func (k *Knowledge) err() error { return cmp.Or(k.counts.err(), k.inflector.Err()) }
