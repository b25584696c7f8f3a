package dssm

import (
	"github.com/lexmill/lexmill/train/dssm/internal/scaling"
	"github.com/lexmill/lexmill/train/dssm/internal/towers"
	"github.com/lexmill/lexmill/train/internal/phrase"
)

// An encoder is the one path from a list to the network, in training and after.
type encoder struct {
	window int // as in towers.Shape
	scaling.Scaling
}

func (e encoder) example(l List) towers.Example {
	ex := towers.Example{
		Context:    e.context(phrase.Words(l.Sentence[:l.Start]), phrase.Words(l.Sentence[l.End:])),
		Target:     e.term(l.Word(), l.Own, l.Own),
		Candidates: make([]towers.Term, len(l.Candidates)),
	}
	for i, text := range l.Candidates {
		ex.Candidates[i] = e.term(text, l.Features[i], l.Own)
	}
	return ex
}

func (e encoder) context(before, after []string) (c towers.Context) {
	if e.window != towers.Convolution {
		return towers.Context{Bag: bag(append(before, after...), contextLength)}
	}
	for i := range before {
		c.Before = append(c.Before, bag(before[i:i+1], contextLength))
	}
	for i := range after {
		c.After = append(c.After, bag(after[i:i+1], contextLength))
	}
	return c
}

func (e encoder) term(text string, features, own []float64) towers.Term {
	return towers.Term{Letters: bag(phrase.Words(text), wordLength), Features: scaling.Apply[float32](e.Scaling, features, own)}
}
