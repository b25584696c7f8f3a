package substitute

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/wordnet"
)

// A relation is a path through WordNet from a sense of the target to a substitute.
type relation int

const (
	synonym  relation = iota
	broader           // a hypernym
	narrower          // a hyponym
	similar           // a similar adjective, a verb of the same group, or "see also"
	sibling           // by way of a hypernym, or of the head of a group of adjectives
	derived           // decide, decision, choice, choose; or rapidly, rapid, quick, quickly
	distant           // a hypernym's hypernym
	relations
)

func (r relation) String() string {
	return [...]string{"synonym", "broader", "narrower", "similar", "sibling", "derived", "distant"}[r]
}

// closeness is a rough guide to how well a relation keeps the meaning.
func (r relation) closeness() float64 { return [...]float64{1, 0.8, 0.2, 0.6, 0.15, 0.3, 0.25}[r] }

// A link joins one of the target's senses to one of a substitute's.
type link struct {
	from      int // a place in the target's entry
	relation  relation
	to        wordnet.Synset
	rank      int // of the substitute's sense
	count     int
	closeness float64 // that of the relation, but less for a vague hypernym
}

// maxFamily is the most hyponyms that a synset may have and still be followed
// down: those of "person" have little in common.
const maxFamily = 25

// relatives calls visit with every lemma that WordNet links to a sense of e.
func relatives(e *entry, visit func(lemma string, l link)) {
	for i, m := range e.senses {
		offer := func(r relation, senses []wordnet.Sense) {
			var last wordnet.Synset
			closeness := r.closeness()
			for _, s := range senses {
				if (r == broader || r == distant) && s.Synset != last {
					last, closeness = s.Synset, r.closeness()*precision(s.Synset)
				}
				if s.Word == s.Lemma && s.Synset.POS() == m.Synset.POS() { // a name has capitals
					visit(s.Lemma, link{i, r, s.Synset, s.Rank, s.Count, closeness})
				}
			}
		}
		offer(synonym, m.Synset.Senses())
		offer(broader, m.Related(wordnet.Hypernym))
		offer(similar, alike(m.Sense))
		if m.prior < 0.05 {
			continue
		}
		offer(narrower, family(m.Synset, wordnet.Hyponym))
		for _, parent := range m.Synset.Related(wordnet.Hypernym) {
			offer(sibling, family(parent, wordnet.Hyponym))
			offer(distant, family(parent, wordnet.Hypernym))
		}
		if heads := m.Synset.Related(wordnet.Similar); len(heads) == 1 {
			offer(sibling, family(heads[0], wordnet.Similar))
		}
		for _, root := range slices.Concat(m.Related(wordnet.Derivation), m.Related(wordnet.Pertainym)) {
			for _, s := range slices.Concat(root.Synset.Senses(), alike(root)) {
				offer(derived, s.Related(wordnet.Derivation))
				if m.Synset.POS() == wordnet.Adverb && s.Word == s.Lemma {
					visit(adverb(s.Lemma), link{i, derived, s.Synset, s.Rank, s.Count, derived.closeness()})
				}
			}
		}
	}
}

// precision falls from 1 as a hypernym covers more: "change" is above hundreds of
// verbs, and stands in for few of them.
func precision(s wordnet.Synset) float64 {
	return 1 / (1 + float64(len(s.Related(wordnet.Hyponym)))/12)
}

// kin returns the nearest relatives of an entry's commonest senses.
func kin(e *entry) (terms []term) {
	for _, m := range e.senses[:min(len(e.senses), 4)] {
		offer := func(synset wordnet.Synset, closeness float64) {
			for _, s := range synset.Senses() {
				if s.Word == s.Lemma && s.Lemma != m.Lemma {
					terms = append(terms, term{s.Lemma, m.prior * closeness / math.Sqrt(float64(1+s.Rank))})
				}
			}
		}
		offer(m.Synset, synonym.closeness())
		for _, s := range m.Synset.Related(wordnet.Hypernym) {
			offer(s, broader.closeness()*precision(s))
		}
		alike := m.Synset.Related(wordnet.Similar)
		for _, s := range alike {
			offer(s, similar.closeness()/math.Sqrt(float64(len(alike))))
		}
	}
	return terms
}

func alike(s wordnet.Sense) []wordnet.Sense {
	return slices.Concat(s.Related(wordnet.Similar), s.Related(wordnet.VerbGroup), s.Related(wordnet.AlsoSee))
}

func family(s wordnet.Synset, r wordnet.Relation) (senses []wordnet.Sense) {
	if members := s.Related(r); len(members) <= maxFamily {
		for _, m := range members {
			senses = append(senses, m.Senses()...)
		}
	}
	return senses
}

// opposites returns the lemmas that WordNet opposes to an entry, and whether each
// is a direct antonym of one of its keys.
func opposites(wn *wordnet.WordNet, e *entry, keys ...string) map[string]bool {
	if wn == nil {
		return nil
	}
	direct := opposed(e.senses)
	for pos := range wordnet.NumPOS { // "adult" is listed against the noun "juvenile" only
		for _, key := range keys {
			for _, sense := range wn.Senses(key, pos) {
				for _, s := range sense.Related(wordnet.Antonym) {
					direct[s.Lemma] = true
				}
			}
		}
	}
	return direct
}

// opposed returns, as keys, the lemmas in and around the synsets that oppose some
// senses. A sense without an antonym borrows those of its head or hypernym.
func opposed(senses []meaning) map[string]bool {
	lemmas := map[string]bool{}
	oppose := func(s wordnet.Synset, spell func(string) string) {
		sides := []wordnet.Synset{s}
		if len(s.Related(wordnet.Antonym)) == 0 {
			sides = slices.Concat(s.Related(wordnet.Similar), s.Related(wordnet.Hypernym))
		}
		for _, side := range sides {
			for _, other := range side.Related(wordnet.Antonym) {
				near := slices.Concat(other.Senses(), family(other, wordnet.Hyponym))
				for _, satellite := range other.Related(wordnet.Similar) {
					near = append(near, satellite.Senses()...)
				}
				for _, s := range near {
					lemmas[spell(s.Lemma)] = false
				}
			}
		}
	}
	for _, m := range senses {
		oppose(m.Synset, func(lemma string) string { return lemma })
		if m.Synset.POS() == wordnet.Adverb {
			for _, root := range m.Related(wordnet.Pertainym) {
				oppose(root.Synset, adverb)
			}
		}
	}
	return lemmas
}
