package dssm

import (
	"github.com/lexmill/lexmill/internal/onnx"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/internal/compute"
)

// An example is a list as the towers see it.
type example struct {
	sentence   sentence
	target     term
	candidates []term

	// For training:
	labels []float64 // one for each candidate, from 0 to 1
	spare  int       // so many of the last candidates, all labelled 0, are sampled from
}

// A term is the word or a candidate.
type term struct {
	letters  compute.Sparse
	features []float32 // nil stands for zeros
}

// A sentence is the trigrams of the words around a term.
type sentence struct {
	bag           compute.Sparse   // of all of them
	before, after []compute.Sparse // of each, for a convolution
}

// An encoder is the one path from a list to the towers, in training and after.
type encoder struct {
	window Letters
	Scaling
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

func (e encoder) example(l List) example {
	t := l.Tokens()
	ex := example{
		sentence:   e.sentence(t.Before, t.After),
		target:     e.term(t.Word, l.Own, l.Own),
		candidates: make([]term, len(l.Candidates)),
	}
	for i, words := range t.Candidates {
		ex.candidates[i] = e.term(words, l.Features[i], l.Own)
	}
	return ex
}

func (e encoder) sentence(before, after []string) (c sentence) {
	if e.window != Convolution {
		return sentence{bag: bag(append(before, after...), contextLength)}
	}
	for i := range before {
		c.before = append(c.before, bag(before[i:i+1], contextLength))
	}
	for i := range after {
		c.after = append(c.after, bag(after[i:i+1], contextLength))
	}
	return c
}

func (e encoder) term(words []string, features, own []float64) term {
	return term{letters: bag(words, wordLength), features: onnx.Narrow(e.Apply(features, own))}
}
