package simplify

import (
	"context"
	"slices"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/inflect"
)

// A Document is one text, which may arrive in parts. It is not safe for concurrent
// use, but shares its own work among the simplifier's workers.
type Document struct {
	s      *Simplifier
	marker cwi.Marker
	shader shader
}

// NewDocument starts on a text.
func (s *Simplifier) NewDocument() *Document {
	return &Document{s: s, marker: cwi.Marker{Model: s.cfg.Model, Counts: s.cfg.Counts, Objective: s.cfg.Objective}}
}

// Decide returns a decision for each hard word in the document's next lines, in
// order, with offsets in those lines. They may hold any bytes. A sentence is not
// followed from one call to the next, nor is a block of code: [Document.Gather] does both.
func (d *Document) Decide(lines []byte) ([]Decision, error) {
	d.shader.add(lines)
	return d.decide(context.Background(), d.shader.take(false))
}

func (d *Document) decide(ctx context.Context, shadow []byte) ([]Decision, error) {
	marks, err := d.marker.Mark(shadow)
	if err != nil {
		return nil, err
	}
	marks = slices.DeleteFunc(marks, func(m cwi.Mark) bool { return !standsAlone(shadow, m.Start, m.End) })

	var sentences []*sentence
	for scanner := d.marker.Read(shadow); len(marks) > 0 && scanner.Scan(); {
		tokens := scanner.Sentence()
		n := 0
		for n < len(marks) && marks[n].Start < tokens[len(tokens)-1].End {
			n++
		}
		if n > 0 {
			sentences, marks = append(sentences, newSentence(tokens, marks[:n])), marks[n:]
		}
	}
	decisions, err := each(ctx, d.s, sentences, d.s.rewrite)
	return slices.Concat(decisions...), err
}

// A sentence is rewritten from left to right, so that each word is judged beside
// the replacements before it.
type sentence struct {
	words, keys []string // of its tokens; a replacement may be several words
	starts      []int
	marks       []cwi.Mark
	tagged      inflect.Sentence // as it was written
}

func newSentence(tokens []tokenize.Token, marks []cwi.Mark) *sentence {
	sn := &sentence{marks: marks}
	for _, t := range tokens {
		// No corpus has a longer token, and the caches would keep all of it.
		word := string(t.Text[:min(len(t.Text), store.MaxToken+1)])
		sn.words, sn.keys, sn.starts = append(sn.words, word), append(sn.keys, tokenize.Key(word)), append(sn.starts, t.Start)
	}
	return sn
}

func (s *Simplifier) rewrite(sn *sentence) ([]Decision, error) {
	sn.tagged = s.inflector.Sentence(sn.keys)
	decisions := make([]Decision, len(sn.marks))
	for i, m := range sn.marks {
		at, _ := slices.BinarySearch(sn.starts, m.Start)
		t := &target{sentence: sn, at: at, complexity: m.Score}
		d := &decisions[i]
		*d = Decision{Word: m.Word, Start: m.Start, End: m.End, Complexity: m.Score}
		if next := at + 1; next < len(sn.starts) && sn.starts[next] < m.End { // a reader listed it
			d.Kept = reasonPhrase
		} else if err := s.decide(t, d); err != nil {
			return nil, err
		}
		if d.Replacement != "" {
			d.Article = t.replace(d.Replacement)
		}
	}
	return decisions, nil
}
