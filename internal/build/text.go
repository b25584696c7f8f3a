package build

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/substitute"
)

// rankerGold is the [ranker] section's gold files, which several stages need.
type rankerGold struct {
	train []gold.Row
	tests []goldFile

	// guard knows the sentences of both, and none of their answers.
	guard *heldout.Guard
}

// rankerSets reads the ranker's gold files, once.
func (b *builder) rankerSets(ctx context.Context) (*rankerGold, error) {
	if b.ranker == nil {
		if b.config.Ranker == nil {
			return nil, errors.New("the configuration has no [ranker] section")
		}
		b.record("ranker", b.config.Ranker)
		train, tests, err := b.goldSets(ctx, "ranker", *b.config.Ranker, gold.Answered, gold.Ranked)
		if err != nil {
			return nil, err
		}
		g := &rankerGold{train: rowsOf(train), tests: tests}
		var sentences []string
		for _, row := range g.all() {
			sentences = append(sentences, row.Sentence)
		}
		g.guard, b.ranker = heldout.NewGuard(sentences), g
	}
	return b.ranker, nil
}

func (g *rankerGold) all() []gold.Row {
	rows := slices.Clone(g.train)
	for _, t := range g.tests {
		rows = append(rows, t.rows...)
	}
	return rows
}

var errUnguarded = errors.New("some gold rows are new, and their sentences may be in the bundle's language models, vectors and alignments")

// checkGuard returns errUnguarded if the draft has resources that were learnt from
// the corpora without leaving out all of these rows.
func (b *builder) checkGuard(sets *rankerGold) error {
	guarded, err := b.draft.Guarded()
	switch {
	case os.IsNotExist(err):
		return nil
	case err == nil && len(heldout.Without(sets.all(), guarded)) > 0:
		return errUnguarded
	}
	return err
}

// rankerResources opens all that a ranker's stage draws on. It warns, once, of any
// that the bundle lacks.
func (b *builder) rankerResources(ctx context.Context) (_ substitute.Resources, release func(), err error) {
	if !b.warnedOfResources {
		b.warnedOfResources = true
		_, release, err := b.resources(ctx) // for its warning
		if err != nil {
			return substitute.Resources{}, nil, err
		}
		release()
		if _, err := b.draft.Guarded(); os.IsNotExist(err) {
			b.Report.Warn("the bundle was built without [ranker], so it has no language model, vectors or alignments; lexmill build adds them")
		}
	}
	return b.draft.RankerResources()
}

// withText lends fn the draft's resources, and the text of its English corpora.
func (b *builder) withText(fn func(train.Resources, map[string]*tokencache.Cache) error) error {
	set, release, err := b.draft.Resources()
	if err != nil {
		return err
	}
	defer release()
	text := map[string]*tokencache.Cache{}
	for name := range set.Corpora {
		cache, err := tokencache.Open(b.tokenCache(name))
		if err != nil {
			return err
		}
		defer cache.Close()
		text[name] = cache
	}
	return fn(set, text)
}
