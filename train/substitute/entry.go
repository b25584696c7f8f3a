package substitute

import (
	"math"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/wordnet"
)

// A headword is a lemma as one part of speech.
type headword struct {
	lemma string
	pos   wordnet.POS
}

// An entry is what WordNet says of a headword. It has no senses if WordNet is
// absent or lacks the word.
type entry struct {
	senses  []meaning
	uses    int                // in WordNet's tagged texts
	share   float64            // of the lemma's uses that are of this part of speech
	defined map[string]float64 // the lemmas of its definitions, by how likely and how early
	gloss   direction          // of its definitions
}

type meaning struct {
	wordnet.Sense
	prior float64
	gloss direction // of its definition and its words
}

// glossedSenses is the number of an entry's senses whose definitions are read.
const glossedSenses = 8

func (g *Generator) entry(h headword) (*entry, error) {
	if e, ok := g.entries.get(h); ok {
		return e, nil
	}
	e := new(entry)
	if wn := g.res.WordNet; wn != nil {
		var own, all float64
		for pos := range wordnet.NumPOS {
			for _, s := range wn.Senses(h.lemma, pos) {
				all += senseWeight(s)
				if pos == h.pos {
					own += senseWeight(s)
					e.uses += s.Count
					e.senses = append(e.senses, meaning{Sense: s, prior: senseWeight(s)})
				}
			}
		}
		for i := range e.senses {
			e.senses[i].prior /= own
			e.share = own / all
		}
		if err := g.readGlosses(e); err != nil {
			return nil, err
		}
	}
	g.entries.put(h, e)
	return e, nil
}

// senseWeight smooths a sense's count by its rank, as most senses were never tagged.
func senseWeight(s wordnet.Sense) float64 { return float64(s.Count) + 2/float64(s.Rank+1) }

func (g *Generator) readGlosses(e *entry) error {
	var whole blend
	e.defined = map[string]float64{}
	for i := range e.senses[:min(len(e.senses), glossedSenses)] {
		m := &e.senses[i]
		var sum blend
		definition, _, _ := strings.Cut(m.Synset.Gloss(), `"`)
		for clause := range strings.SplitSeq(withoutBrackets(definition), ";") {
			early, negated := 1.0, false
			for _, key := range strings.FieldsFunc(strings.ToLower(clause), func(r rune) bool { return r != '-' && !unicode.IsLetter(r) }) {
				negated = negated || negations.has(key)
				if functionWords.has(key) {
					continue
				}
				w, err := g.word(key)
				if err != nil {
					return err
				}
				sum.add(w.at[0], w.salience())
				if !negated {
					e.defined[tokenize.Lemma(key)] += m.prior * early
				}
				early *= 0.7
			}
		}
		for _, s := range m.Synset.Senses() {
			if len(g.spaces) > 0 && s.Lemma != m.Lemma {
				sum.add(newDirection(g.spaces[0].item.Vector(s.Lemma)), 1)
			}
		}
		m.gloss = sum.direction()
		whole.add(m.gloss, math.Sqrt(m.prior))
	}
	e.gloss = whole.direction()
	return nil
}

// withoutBrackets drops a definition's notes on usage, such as "(of persons)".
func withoutBrackets(text string) string {
	before, rest, ok := strings.Cut(text, "(")
	if !ok {
		return text
	}
	_, after, _ := strings.Cut(rest, ")")
	return before + withoutBrackets(after)
}

// likelihood returns the probability that the headword has a meaning.
func (e *entry) likelihood(s wordnet.Synset) float64 {
	for _, m := range e.senses {
		if m.Synset == s {
			return m.prior
		}
	}
	return 0
}

// classOverlap returns the probability that two headwords are of one broad class
// of meaning, such as verbs of motion.
func (e *entry) classOverlap(other *entry) (p float64) {
	for _, a := range e.senses[:min(len(e.senses), glossedSenses)] {
		for _, b := range other.senses[:min(len(other.senses), glossedSenses)] {
			if a.Synset.LexFile() == b.Synset.LexFile() {
				p += a.prior * b.prior
			}
		}
	}
	return p
}
