package dssm

import (
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/dssm/internal/scaling"
	"github.com/lexmill/lexmill/train/dssm/internal/towers"
)

// An encoder is the one path from a list to the network, in training and after.
type encoder struct {
	window int // as in towers.Shape
	scaling.Scaling
}

// Tokens are the words whose trigrams a DSSM reads: keys, without punctuation.
type Tokens struct {
	Before     []string   `json:"before"`
	Word       []string   `json:"word"`
	After      []string   `json:"after"`
	Candidates [][]string `json:"candidates"`
}

// Tokens cuts a list's sentence and candidates into words.
func (l List) Tokens() Tokens {
	words := func(text string) []string { return append([]string{}, tokenize.Words(text)...) } // never null in JSON
	t := Tokens{words(l.Sentence[:l.Start]), words(l.Word()), words(l.Sentence[l.End:]), make([][]string, len(l.Candidates))}
	for i, text := range l.Candidates {
		t.Candidates[i] = words(text)
	}
	return t
}

func (e encoder) example(l List) towers.Example {
	t := l.Tokens()
	ex := towers.Example{
		Context:    e.context(t.Before, t.After),
		Target:     e.term(t.Word, l.Own, l.Own),
		Candidates: make([]towers.Term, len(l.Candidates)),
	}
	for i, words := range t.Candidates {
		ex.Candidates[i] = e.term(words, l.Features[i], l.Own)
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

func (e encoder) term(words []string, features, own []float64) towers.Term {
	return towers.Term{Letters: bag(words, wordLength), Features: scaling.Apply[float32](e.Scaling, features, own)}
}
