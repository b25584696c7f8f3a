package report

import (
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/simplify"
)

// sentences are the same for every bundle, and were not picked for how they come out.
const sentences = `The farmers purchase seed in spring and require plenty of rain.
Numerous birds inhabit the enormous forest beside the lake.
The council will commence the repairs once it obtains sufficient funds.
She attempted to conceal her astonishment, but it was evident to everyone.
Prolonged exposure to noise can be detrimental to your hearing.
The tenant must notify the owner before vacating the premises.`

// examples are what the bundle's models make of the sentences.
type examples struct {
	Failed    bool
	Rewritten bool   // if not, the bundle has no ranker, and hard words are only marked
	Caveat    string // why little is replaced
	Sentences []example
}

type example struct {
	Pieces    []piece
	Decisions []simplify.Decision
}

// A piece is a stretch of a sentence: plain, hard but kept, or replaced.
type piece struct {
	Text, Replacement string
	Hard              bool
}

func makeExamples(b *bundle.Bundle) (*examples, error) {
	if len(b.CWIModels()) == 0 {
		return nil, nil
	}
	e := &examples{Rewritten: b.Has(bundle.RankerFile)}
	decide, err := e.decider(b)
	if err != nil {
		return &examples{Failed: true}, err
	}
	for text := range strings.SplitSeq(sentences, "\n") {
		decisions, err := decide([]byte(text))
		if err != nil {
			return &examples{Failed: true}, err
		}
		e.Sentences = append(e.Sentences, example{cut(text, decisions), decisions})
	}
	return e, nil
}

// decider returns what lexmill simplify does by default, or else lexmill identify.
func (e *examples) decider(b *bundle.Bundle) (func([]byte) ([]simplify.Decision, error), error) {
	if e.Rewritten {
		s, err := b.Simplifier(bundle.SimplifierOptions{Confidence: simplify.DefaultConfidence})
		if err != nil {
			return nil, err
		}
		e.Caveat = s.Caveat()
		return s.NewDocument().Decide, nil
	}
	marker, err := b.Marker(bundle.MarkerOptions{})
	return func(text []byte) (decisions []simplify.Decision, err error) {
		marks, err := marker.Mark(text)
		for _, m := range marks {
			decisions = append(decisions, simplify.Decision{Word: m.Word, Start: m.Start, End: m.End})
		}
		return decisions, err
	}, err
}

func cut(text string, decisions []simplify.Decision) (pieces []piece) {
	done := 0
	add := func(start, end int, replacement string) {
		pieces = append(pieces, piece{Text: text[done:start]}, piece{text[start:end], replacement, true})
		done = end
	}
	for _, d := range decisions {
		if a := d.Article; a != nil {
			add(a.Start, a.End, a.Replacement)
		}
		add(d.Start, d.End, d.Replacement)
	}
	return append(pieces, piece{Text: text[done:]})
}
