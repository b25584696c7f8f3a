package rank

import (
	"context"
	"errors"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/substitute"
)

// Options steer training.
type Options struct {
	Seed    uint64
	Workers int // models trained at once, at least 1; it does not alter the result
}

// Train compares several models and their blends by cross-validation, with the
// forms of a word held out together, and fits the best to all the rows. For Suggest
// it adds model-labelled rows of its own, if the resources are enough for them.
func Train(ctx context.Context, rows []gold.Row, g *substitute.Generator, opts Options) (*Best, Report, error) {
	if len(rows) == 0 {
		return nil, Report{}, errors.New("there are no rows to train the ranker on")
	}
	b := &Best{generator: g}
	for i, name := range g.Names() {
		// The paper's windows mostly measure the sentence. Group lm has what they
		// say of the candidate.
		if substitute.Group(name) != "ngram" {
			b.columns, b.models.Features = append(b.columns, i), append(b.models.Features, name)
		}
	}
	extra, err := examples(g)
	if err != nil {
		return nil, Report{}, err
	}
	generated, given, err := b.measure(ctx, rows, extra, opts)
	if err != nil {
		return nil, Report{}, err
	}
	c, err := b.newContest(ctx, rows, extra, generated, opts)
	if err != nil {
		return nil, Report{}, err
	}
	// Where the resources find no gold candidate, as tiny ones may not, the gold
	// lists are all there is to learn from.
	teaching := generated
	if !slices.ContainsFunc(generated, list.hasGold) {
		teaching = given
	}
	ofGenerated, err := c.run(ctx, teaching, generatedLearners())
	if err != nil {
		return nil, Report{}, err
	}
	if c, err = b.newContest(ctx, rows, nil, generated, opts); err != nil {
		return nil, Report{}, err
	}
	ofGiven, err := c.run(ctx, given, givenLearners())
	if err != nil {
		return nil, Report{}, err
	}
	b.models.Generated, b.models.Given = ofGenerated.blend, ofGiven.blend
	if b.models.Calibration, err = calibrate(ctx, ofGenerated); err != nil {
		return nil, Report{}, err
	}
	return b, b.report(rows, c.folds, generated, ofGenerated, ofGiven), nil
}

// measure returns the generated candidates of the rows, a view at a time, and then
// those of the examples. It also returns the rows' gold candidates.
func (b *Best) measure(ctx context.Context, rows, examples []gold.Row, opts Options) (generated, given []list, err error) {
	generators := slices.Compact([]*substitute.Generator{b.generator, b.generator.Unaligned()})
	given = make([]list, len(generators)*len(rows))
	generated = make([]list, len(given)+len(examples))
	narrow := func(s substitute.Sheet) substitute.Sheet {
		s.Names, s.Features = b.models.Features, pick(s.Features, b.columns)
		return s
	}
	err = compute.Each(ctx, len(generated), opts.Workers, func(_ context.Context, job int) error {
		if i := job - len(given); i >= 0 {
			proposed, _, err := b.generator.Measure(examples[i].Instance, nil)
			generated[job] = newList(len(rows)+i, example, examples[i], narrow(proposed))
			return err
		}
		i, v := job%len(rows), view(job/len(rows))
		proposed, ofGold, err := generators[v].Measure(rows[i].Instance, rows[i].Substitutes())
		generated[job], given[job] = newList(i, v, rows[i], narrow(proposed)), newList(i, v, rows[i], narrow(ofGold))
		return err
	})
	return generated, given, err
}

// newContest deals the rows and examples into folds. It fits each fold's weights to
// the gold rows alone, as the released ones were.
func (b *Best) newContest(ctx context.Context, rows, examples []gold.Row, generated []list, opts Options) (c contest, err error) {
	c = contest{Options: opts, width: len(b.columns)}
	c.fold, c.folds = heldout.ByWord(slices.Concat(rows, examples), opts.Seed)
	var sheets []substitute.Sheet
	for _, l := range generated {
		if l.view != example {
			sheets = append(sheets, l.sheet)
		}
	}
	views := slices.Collect(slices.Chunk(sheets, len(rows)))
	c.weights, err = substitute.FoldWeights(ctx, rows, views, c.fold, c.folds, opts.Workers)
	return c, err
}

// calibrate learns from held-out scores how often a candidate is gold. Only the
// leaders of each list count, as only they are ever offered. If there are
// examples, only they count: they are more like free text, and their answers are strict.
func calibrate(ctx context.Context, o outcome) (*learn.Linear, error) {
	const leaders = 3
	// One row of each class keeps the fit finite when all the others agree.
	d := learn.Data{X: [][]float64{standing(0, 0), standing(0, 0)}, Y: []float64{0, 1}}
	strict := slices.ContainsFunc(o.lists, func(l list) bool { return l.view == example })
	for i, l := range o.lists {
		if strict && l.view != example {
			continue
		}
		scores := o.scores[i]
		rivals := logSumExp(scores)
		for _, j := range bestFirst(scores)[:min(leaders, len(scores))] {
			d.X, d.Y = append(d.X, standing(scores[j], rivals)), append(d.Y, compute.Indicator(l.merit[j] > 0))
		}
	}
	m, err := learn.Logistic{}.Fit(ctx, d)
	if err == nil && m.Weights[0]+m.Weights[1] < 0 {
		clear(m.Weights) // too few rows to show that a higher score is better
	}
	return m, err
}
