package simplify

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/wordnet"
)

// A lexeme is a lemma as one part of speech.
type lexeme struct {
	lemma string
	pos   wordnet.POS
}

// A kinship is what WordNet says of two lemmas, as a set of bits.
type kinship uint8

const (
	synonym kinship = 1 << iota
	similar         // a near sense of an adjective or verb
	broader
	opposite
)

// relatives returns the lemmas that WordNet relates to a lexeme.
func (s *Simplifier) relatives(l lexeme) map[string]kinship {
	if s.wordNet == nil {
		return nil
	}
	return s.kin.Get(l, func() map[string]kinship {
		kin := map[string]kinship{}
		add := func(k kinship, synsets ...wordnet.Synset) {
			for _, synset := range synsets {
				for _, sense := range synset.Senses() {
					kin[sense.Lemma] |= k
				}
			}
		}
		for _, sense := range s.wordNet.Senses(l.lemma, l.pos) {
			own := sense.Synset
			near := slices.Concat(own.Related(wordnet.Similar), own.Related(wordnet.VerbGroup), own.Related(wordnet.AlsoSee))
			add(synonym, own)
			add(similar, near...)
			add(broader, own.Related(wordnet.Hypernym)...)
			// "Enormous" has no antonym, but is like "large", which has "small", which is like "tiny".
			for _, synset := range append(own.Related(wordnet.Similar), own) {
				for _, antonym := range synset.Related(wordnet.Antonym) {
					add(opposite, append(antonym.Related(wordnet.Similar), antonym)...)
				}
			}
		}
		return kin
	})
}

// neverOffer reports whether a substitute is the word again, or its opposite.
func (s *Simplifier) neverOffer(word, substitute string) bool {
	if s.inflector.Related(word, substitute) {
		return true
	}
	for _, a := range s.inflector.Readings(word) {
		kin := s.relatives(lexeme{a.Lemma, a.Tag.POS()})
		for _, b := range s.inflector.Readings(substitute) {
			if k := kin[b.Lemma]; k&synonym == 0 && (k&opposite != 0 || negates(a.Lemma, b.Lemma) || negates(b.Lemma, a.Lemma)) {
				return true
			}
		}
	}
	return false
}

// negates reports whether a is spelt as the opposite of b, like "unfair" and "fair"
// or "exclude" and "include".
func negates(a, b string) bool {
	for _, p := range [...][2]string{
		{"un", ""}, {"in", ""}, {"im", ""}, {"il", ""}, {"ir", ""}, {"dis", ""}, {"non", ""}, {"non-", ""}, {"anti", ""}, {"mis", ""}, {"ab", ""}, {"de", ""},
		{"ex", "in"}, {"ex", "im"}, {"de", "in"}, {"de", "en"}, {"de", "a"}, {"de", "ac"}, {"dis", "en"}, {"under", "over"}, {"hypo", "hyper"},
		{"post", "pre"}, {"out", "in"}, {"down", "up"}, {"min", "max"}, {"min", "maj"}, {"infe", "supe"}, {"micro", "macro"},
	} {
		if stem, ok := strings.CutPrefix(a, p[0]); ok && len(stem) > 1 && len(b) > 3 && strings.HasPrefix(b, p[1]) && b[len(p[1]):] == stem {
			return true
		}
	}
	stem, ok := strings.CutSuffix(a, "less")
	return ok && b == stem+"ful"
}

// meansTheSame reports whether anything but the ranker vouches for a substitute.
func (s *Simplifier) meansTheSame(t *target, substitute string, as inflect.Reading) bool {
	r := t.readings[0]
	kin := s.relatives(lexeme{r.Lemma, r.Tag.POS()})[as.Lemma]
	aligned := 0
	if s.alignments != nil {
		aligned = s.alignments.Lemmas.Probability(t.key(0), substitute).Count
	}
	if s.wordNet == nil && s.alignments == nil {
		return true
	}
	return kin&(synonym|similar) != 0 || aligned >= 2 || kin&broader != 0 && r.Tag.POS() == wordnet.Verb
}
