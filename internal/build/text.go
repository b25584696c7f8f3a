package build

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/lexmill/lexmill/internal/tokencache"
	"github.com/lexmill/lexmill/internal/train/leak"
	"github.com/lexmill/lexmill/internal/train/overlap"
	"github.com/lexmill/lexmill/internal/train/resource"
	"github.com/lexmill/lexmill/internal/train/substitute"
	"github.com/lexmill/lexmill/train/gold"
)

// rankerGold is the [ranker] section's gold files, which several stages need.
type rankerGold struct {
	train []gold.Row
	tests []goldFile

	// guard knows the sentences of both, and none of their answers.
	guard *leak.Guard
}

// rankerSets reads the ranker's gold files, once.
func (b *builder) rankerSets(ctx context.Context) (*rankerGold, error) {
	if b.ranker == nil {
		train, tests, err := b.goldSets(ctx, "ranker", b.config.Ranker, gold.Answered, gold.Ranked)
		if err != nil {
			return nil, err
		}
		g := &rankerGold{train: rowsOf(train), tests: tests}
		var sentences []string
		for _, row := range g.all() {
			sentences = append(sentences, row.Sentence)
		}
		g.guard, b.ranker = leak.NewGuard(sentences), g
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

// rankerResources opens all that a ranker's stage draws on. It warns, once, if
// the resources were learnt without guarding the sentences now configured.
func (b *builder) rankerResources(ctx context.Context) (_ substitute.Resources, release func(), err error) {
	sets, err := b.rankerSets(ctx)
	if err != nil {
		return substitute.Resources{}, nil, err
	}
	if !b.checkedGuard {
		b.checkedGuard = true
		_, release, err := b.resources(ctx) // for its warning
		if err != nil {
			return substitute.Resources{}, nil, err
		}
		release()
		guarded, err := b.draft.Guarded()
		if os.IsNotExist(err) {
			b.Report.Warn("the bundle was built without [ranker], so it has no language model, vectors or alignments; lexmill build adds them")
		} else if n := len(overlap.Without(sets.all(), guarded)); n > 0 {
			b.Report.Warn(fmt.Sprintf("%d gold rows are new since the bundle was built; if their sentences are in the corpora, they leak into the ranker until lexmill build is run again", n))
		}
	}
	return b.draft.RankerResources()
}

// withText lends fn the draft's resources, and the text of its English corpora.
func (b *builder) withText(fn func(resource.Set, map[string]*tokencache.Cache) error) error {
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
