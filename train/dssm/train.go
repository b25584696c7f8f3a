package dssm

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/substitute"
)

// Options steer training.
type Options struct {
	Seed    uint64
	Workers int             // models trained at once, at least 1; it does not alter the result
	Aligned []align.Example // for pre-training
}

// A Trainer holds measured rows, on which it trains any variant. It is not safe
// for concurrent use.
type Trainer struct {
	Cases []Case

	opts      Options
	generator *substitute.Generator
	rows      []gold.Row
	unaligned []Case // the same rows, as if their words had never been aligned
	fold      []int
	folds     int
	tried     map[Variant]Trial
}

// NewTrainer measures rows, and deals them into folds by their target word.
func NewTrainer(ctx context.Context, g *substitute.Generator, rows []gold.Row, opts Options) (_ *Trainer, err error) {
	if len(rows) == 0 {
		return nil, errors.New("the ranker has no rows to train on")
	}
	if i := slices.IndexFunc(rows, func(row gold.Row) bool { return len(row.Candidates) == 0 }); i >= 0 {
		return nil, fmt.Errorf("the ranker trains on substitutes, and row %d (%q) has none", i+1, rows[i].Word())
	}
	t := &Trainer{opts: opts, generator: g, rows: rows, tried: map[Variant]Trial{}}
	t.fold, t.folds = heldout.ByWord(rows, opts.Seed)
	if t.Cases, err = Measure(ctx, g, rows, opts.Workers); err != nil {
		return nil, err
	}
	t.unaligned, err = Measure(ctx, g.Unaligned(), rows, opts.Workers)
	return t, err
}

// Folds returns the number of folds, which is 0 if all rows have one word.
func (t *Trainer) Folds() int { return t.folds }

// Train trains a model on all the rows, and returns the mean loss of each epoch.
func (t *Trainer) Train(ctx context.Context, v Variant) (*Model, []float64, error) {
	c, err := t.prepare(ctx, v)
	if err != nil {
		return nil, nil, err
	}
	return t.fit(ctx, c, t.folds)
}

// heldOut trains a model for each fold, and returns for each row the one that did
// not see its word. It needs folds.
func (t *Trainer) heldOut(ctx context.Context, v Variant) ([]*Model, error) {
	if t.folds == 0 {
		return nil, errors.New("all the ranker's rows have one word, so none can be held out")
	}
	c, err := t.prepare(ctx, v)
	if err != nil {
		return nil, err
	}
	models, byRow := make([]*Model, t.folds), make([]*Model, len(t.rows))
	err = compute.Each(ctx, t.folds, t.opts.Workers, func(ctx context.Context, k int) (err error) {
		models[k], _, err = t.fit(ctx, c, k)
		return err
	})
	for i, k := range t.fold {
		byRow[i] = models[k]
	}
	return byRow, err
}

// A course is what the models of one variant share.
type course struct {
	schedule schedule
	encoder  encoder
	examples [][]example // by row
	start    *towers
}

// Lists returns, for each row, the lists that a variant trains on: the gold
// candidates, and with Negatives the generated ones, with and without alignments.
func (t *Trainer) Lists(v Variant) [][]List {
	lists := make([][]List, len(t.Cases))
	for i, c := range t.Cases {
		if lists[i] = []List{c.Given.WithWord()}; v.Negatives {
			lists[i] = append(lists[i], c.Generated.WithWord(), t.unaligned[i].Generated.WithWord())
		}
	}
	return lists
}

func (t *Trainer) prepare(ctx context.Context, v Variant) (course, error) {
	lists := t.Lists(v)
	e := encoder{v.Letters, NewScaling(t.generator.Names(), t.generator.Columns(v.Features), slices.Concat(lists...))}
	rng := rand.New(rand.NewPCG(t.opts.Seed, 0))
	start := newTowers(shape{v.Letters, buckets, len(e.names), v.Hidden}, rng)
	c := course{v.schedule(), e, make([][]example, len(lists)), start}
	err := compute.Each(ctx, len(lists), t.opts.Workers, func(_ context.Context, i int) error {
		for j, l := range lists[i] {
			ex := e.example(l)
			ex.labels = v.sharpen(l.Labels(t.rows[i]))
			if j > 0 {
				ex = wrongLast(ex)
			}
			if slices.Max(ex.labels) > 0 {
				c.examples[i] = append(c.examples[i], ex)
			}
		}
		return nil
	})
	if err == nil && v.Pretrained {
		err = pretrain(ctx, c.start, e, t.opts.Aligned, rng)
	}
	return c, err
}

// wrongLast moves the wrong candidates of a generated list to its end, where
// training samples from them. The word itself, which was last, always takes part:
// to keep it is never to simplify.
func wrongLast(ex example) example {
	word := len(ex.candidates) - 1
	kept, labels := []term{ex.candidates[word]}, []float64{0}
	var wrong []term
	for i, t := range ex.candidates[:word] {
		if ex.labels[i] > 0 {
			kept, labels = append(kept, t), append(labels, ex.labels[i])
		} else {
			wrong = append(wrong, t)
		}
	}
	ex.candidates, ex.labels, ex.spare = slices.Concat(kept, wrong), slices.Concat(labels, make([]float64, len(wrong))), len(wrong)
	return ex
}

// fit trains a model without fold k.
func (t *Trainer) fit(ctx context.Context, c course, k int) (*Model, []float64, error) {
	net := c.start.clone()
	rng := rand.New(rand.NewPCG(t.opts.Seed, uint64(1+k)))
	losses, err := net.fit(ctx, slices.Concat(heldout.Except(c.examples, t.fold, k)...), c.schedule, rng)
	return &Model{t.generator, c.encoder, net}, losses, err
}
