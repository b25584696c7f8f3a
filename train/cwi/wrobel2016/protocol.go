package wrobel2016

import (
	"context"
	"fmt"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/metrics"
)

// A protocol is one way to cross-validate.
type protocol struct {
	rows     []gold.Row
	fold     []int // of each row
	folds    int
	balanced bool // each class weighs the same in all
}

// run labels each row by a model that was trained without its fold, and returns
// the labels with their G.
func (p protocol) run(ctx context.Context, f feature, c classifier) ([]bool, float64, error) {
	labels := make([]bool, len(p.rows))
	for k := range p.folds {
		model, err := p.fit(ctx, f, c, k)
		if err != nil {
			return nil, 0, fmt.Errorf("%s: %w", c.name, err)
		}
		for i, x := range f.values {
			if p.fold[i] == k {
				labels[i] = model.Score(x) > 0
			}
		}
	}
	return labels, metrics.Labels(p.rows, labels).G, nil
}

// fit trains on the rows outside fold k.
func (p protocol) fit(ctx context.Context, f feature, c classifier, k int) (learn.Model, error) {
	d := learn.Data{X: heldout.Except(f.values, p.fold, k)}
	var sizes [2]float64
	for _, row := range heldout.Except(p.rows, p.fold, k) {
		class := 0
		if trainingLabel(row) {
			class = 1
		}
		d.Y = append(d.Y, float64(class))
		sizes[class]++
	}
	if sizes[0] == 0 || sizes[1] == 0 {
		return constant(sizes[1]), nil
	}
	if p.balanced {
		for _, y := range d.Y {
			d.W = append(d.W, float64(len(d.Y))/(2*sizes[int(y)]))
		}
	}
	return c.fit(ctx, d)
}

// A constant is all that can be learnt from one class.
type constant float64

func (c constant) Score([]float64) float64 { return float64(c) }
