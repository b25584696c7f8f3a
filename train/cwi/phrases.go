package cwi

// A phrase on a reader's list is found in a text by its lemmas, so "give up" finds
// "gave up". It overrules what the model and the lists say of the words inside it.

import (
	"slices"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

// longestPhrase bounds, in bytes, how far a phrase is followed.
const longestPhrase = 200

// A Phrase is a place where a text has a phrase that a reader listed.
type Phrase struct {
	Start, End int
	Unknown    bool
	key        string
}

// Phrases returns the places of the phrases that a model was adapted to, in order. Of
// two that overlap it takes the earlier, and then the longer. A model that wraps
// another passes them on with a method of the same name.
func Phrases(m Model, text []byte) []Phrase {
	if finder, ok := m.(interface{ Phrases([]byte) []Phrase }); ok {
		return finder.Phrases(text)
	}
	return nil
}

func (r *reader) Phrases(text []byte) (phrases []Phrase) {
	if len(r.openings) == 0 {
		return nil
	}
	var scanner tokenize.Scanner
	for scanner.ResetWrapped(text); scanner.Scan(); {
		for tokens := scanner.Sentence(); len(tokens) > 0; {
			n, key, unknown := r.phraseAtStart(tokens)
			if n > 0 {
				phrases = append(phrases, Phrase{tokens[0].Start, tokens[n-1].End, unknown, key})
			}
			tokens = tokens[max(n, 1):]
		}
	}
	return phrases
}

// phraseAtStart returns the length and key of the longest listed phrase that some
// tokens start with, or 0.
func (r *reader) phraseAtStart(tokens []tokenize.Token) (n int, listed string, unknown bool) {
	key := tokenize.Key(string(tokens[0].Text))
	for i := 1; i < len(tokens) && r.openings[lemmasOf(key)]; i++ {
		key += " " + tokenize.Key(string(tokens[i].Text))
		if hard, ok := r.saysOfKey(key); ok {
			n, listed, unknown = i+1, key, hard
		}
	}
	return n, listed, unknown
}

// widen returns the listed phrase that an instance's word is part of, or an unknown
// one that is part of it, or else the word.
func (r *reader) widen(in gold.Instance) string {
	for _, p := range r.Phrases([]byte(in.Sentence)) {
		if p.Start <= in.Start && in.End <= p.End || p.Unknown && in.Start <= p.Start && p.End <= in.End {
			return in.Sentence[p.Start:p.End]
		}
	}
	return in.Word()
}

// withPhrases drops the marks inside phrases, and marks each unknown phrase whole.
func withPhrases(marks []Mark, phrases []Phrase, text []byte) []Mark {
	if len(phrases) == 0 {
		return marks
	}
	var all []Mark
	for _, p := range phrases {
		for ; len(marks) > 0 && marks[0].Start < p.End; marks = marks[1:] {
			if marks[0].End <= p.Start {
				all = append(all, marks[0])
			}
		}
		if p.Unknown {
			all = append(all, Mark{Word: string(text[p.Start:p.End]), Start: p.Start, End: p.End, Score: 1, Token: p.key})
		}
	}
	return slices.Concat(all, marks)
}
