package substitute

import (
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/wordnet"
)

// lemma returns a key's lemma when it stands where a word with that tag did.
func (g *Generator) lemma(key string, tag inflect.Tag) string {
	readings := g.grammar.Readings(key)
	for _, r := range readings {
		if r.Tag == tag && r.P > 0.02 {
			return r.Lemma
		}
	}
	for _, r := range readings {
		if r.Tag.POS() == tag.POS() {
			return r.Lemma
		}
	}
	return key
}

// shareAs returns the share of a key's uses that are of one part of speech.
func (g *Generator) shareAs(key string, pos wordnet.POS) (share float64) {
	for _, r := range g.grammar.Readings(key) {
		if r.Tag.POS() == pos {
			share += r.P
		}
	}
	return share
}

// inflected returns a lemma in the target's form, unless it has none or must
// never be offered.
func (g *Generator) inflected(t *target, e *evidence) (key string, ok bool) {
	if !usable(e.lemma) || e.lemma == t.lemma.key || t.opposes(e) {
		return "", false
	}
	pos := t.tag.POS()
	switch {
	case len(e.links) > 0 || g.res.WordNet != nil && g.res.WordNet.Has(e.lemma, pos) || g.shareAs(e.lemma, pos) > 0:
		key = g.grammar.Inflect(e.lemma, t.tag)
	case e.asFound != "" && (e.aligned > 0 || ending(e.asFound) == ending(t.word.key) && (len(t.entry.senses) == 0 || pos == wordnet.Adjective)):
		key = e.asFound // the guess at its part of speech, or at the target's, may be wrong
	default:
		return "", false
	}
	return key, usable(key) && !holds(e.lemma, t.lemma.key) && !negates(key, t.word.key) && !g.grammar.Related(key, t.word.key)
}
