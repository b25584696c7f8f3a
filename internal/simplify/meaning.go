package simplify

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/wordnet"
)

// A lexeme is a lemma as one part of speech.
type lexeme struct {
	lemma string
	pos   wordnet.POS
}

// A kinship is what WordNet says of a lemma's relation to another.
type kinship struct {
	synonym, broader, narrower, opposite bool

	// share is the part of the lemma's uses in which the other means the same, or
	// nearly. "Kind" is like "benign", but not in every use.
	share float64
}

// relatives returns the lemmas that WordNet relates to a lexeme.
func (s *Simplifier) relatives(l lexeme) map[string]kinship {
	if s.wordNet == nil {
		return nil
	}
	if kin, ok := s.kin.Get(l); ok {
		return kin
	}
	senses := s.wordNet.Senses(l.lemma, l.pos)
	weight := func(sense wordnet.Sense) float64 { return float64(sense.Count) + 2/float64(sense.Rank+1) }
	var total float64
	for _, sense := range senses {
		total += weight(sense)
	}
	kin := map[string]kinship{}
	note := func(synsets []wordnet.Synset, change func(*kinship)) {
		for _, lemma := range lemmas(synsets) {
			k := kin[lemma]
			change(&k)
			kin[lemma] = k
		}
	}
	for _, sense := range senses {
		own := sense.Synset
		alike := append(own.Related(wordnet.Similar), own)
		note([]wordnet.Synset{own}, func(k *kinship) { k.synonym = true })
		note(slices.Concat(alike, own.Related(wordnet.AlsoSee)), func(k *kinship) { k.share += weight(sense) / total })
		note(own.Related(wordnet.Hypernym), func(k *kinship) { k.broader = true })
		note(own.Related(wordnet.Hyponym), func(k *kinship) { k.narrower = true })
		// "Enormous" has no antonym, but is like "large", which has "small", which is like "tiny".
		for _, synset := range alike {
			for _, antonym := range synset.Related(wordnet.Antonym) {
				note(append(antonym.Related(wordnet.Similar), antonym), func(k *kinship) { k.opposite = true })
			}
		}
	}
	s.kin.Add(l, kin)
	return kin
}

// lemmas returns the words of some synsets, each once.
func lemmas(synsets []wordnet.Synset) (all []string) {
	for _, synset := range synsets {
		for _, sense := range synset.Senses() {
			all = append(all, sense.Lemma)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// meansTheSame reports whether anything but the ranker vouches for a substitute,
// which has the given lemma. Aligned text shows which of a word's senses people use,
// so WordNet is trusted alone only where that says little, and for the usual sense.
func (s *Simplifier) meansTheSame(t *target, substitute, lemma string) bool {
	r := t.readings[0]
	kin := s.relatives(lexeme{r.Lemma, r.Tag.POS()})[lemma]
	var swaps, kept, seen int
	if s.alignments != nil {
		swaps = s.alignments.Lemmas.Probability(t.key(0), substitute).Count
		kept, seen = s.alignments.Lemmas.Kept(t.key(0))
	}
	switch {
	case isPartOf(lemma, r.Lemma):
		return false
	case s.wordNet == nil: // simple text also has "player" for "goalkeeper", and odd edits of the facts
		return r.Tag.POS() != wordnet.Noun && swaps >= 3 && 5*swaps >= seen && 2*swaps > seen-kept
	case r.Tag.POS() == wordnet.Noun && !kin.synonym && (kin.narrower || kin.broader && swaps < 3): // a spouse may be no wife
		return false
	case swaps == 0 || 12*swaps < seen:
		return seen < 20 && kin.share >= 0.6
	case swaps == 1:
		return kin.share >= 0.3 || kin.broader && r.Tag.POS() == wordnet.Verb && seen < 10
	}
	return true
}

// vouchedFor returns the substitutes that meansTheSame may accept, in the target's form.
func (s *Simplifier) vouchedFor(t *target) (substitutes []string) {
	r := t.readings[0]
	add := func(lemma string) {
		if lemma != r.Lemma && s.meansTheSame(t, lemma, lemma) {
			substitutes = append(substitutes, s.inflector.Inflect(lemma, r.Tag))
		}
	}
	if s.alignments != nil {
		for _, c := range s.alignments.Forms.Substitutes(t.key(0)) {
			substitutes = append(substitutes, c.Word) // "later" is no form of an adverb "late"
		}
		for _, c := range s.alignments.Lemmas.Substitutes(t.key(0)) {
			add(c.Word)
		}
	}
	for lemma := range s.relatives(lexeme{r.Lemma, r.Tag.POS()}) {
		add(lemma)
	}
	return substitutes
}

// isPartOf reports whether a word is one end of a longer one, as "north" is of
// "northwest", "mate" of "teammate" and "fat" of "fatty".
func isPartOf(part, compound string) bool {
	return len(compound) >= len(part)+2 && (strings.HasPrefix(compound, part) || strings.HasSuffix(compound, part))
}
