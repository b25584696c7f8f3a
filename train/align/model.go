package align

import (
	"io"
	"slices"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/internal/packed"
)

// A Model holds the counts of aligned words. It is safe for concurrent use.
type Model struct {
	// Forms counts words as they are spelt, in lower case.
	Forms *Table
	// Lemmas pools each word's inflections, so that "purchased" becoming "bought"
	// also says that "purchases" can become a form of "buy". It accepts any
	// inflection, and its substitutes are lemmas.
	Lemmas *Table
}

// Empty reports whether no word was aligned, as when there was only one corpus.
func (m *Model) Empty() bool { return len(m.Forms.links.Items) == 0 }

// A Table counts how often each normal word was aligned with each simple one.
// Words may be given in any letter case.
type Table struct {
	key    func(string) string
	words  packed.Index
	totals packed.Array[totals] // by word
	links  packed.Lists[link]   // by normal word, most often a substitute first
}

// totals are the numbers of links from a word, and to it.
type totals struct{ asNormal, asSimple uint32 }

type link struct {
	simple      uint32
	count       uint32
	substituted uint32 // the part of count in which the simple word is a substitute
}

func newModel() *Model {
	lemma := func(word string) string { return tokenize.Lemma(tokenize.Key(word)) }
	return &Model{Forms: &Table{key: tokenize.Key}, Lemmas: &Table{key: lemma}}
}

// A Substitute is a word that simple text used in the place of another.
type Substitute struct {
	Word        string
	Count       int
	Probability float64 // Count, as a share of the times that the other was aligned
}

// Substitutes returns what word was replaced by, commonest first and then in
// alphabetical order. No name, number, function word, inflection or respelling
// is a substitute, or has one.
func (t *Table) Substitutes(word string) []Substitute {
	n, ok := t.words.Find(t.key(word))
	if !ok {
		return nil
	}
	var found []Substitute
	for _, l := range t.links.At(n) {
		if l.substituted == 0 {
			break
		}
		found = append(found, Substitute{t.words.At(int(l.simple)), int(l.substituted), share(l.substituted, t.totals[n].asNormal)})
	}
	return found
}

// An Alignment says how often a normal word became a simple one. It is zero for
// words that were never aligned with each other.
type Alignment struct {
	Count    int
	Forward  float64 // P(simple word | normal word)
	Backward float64 // P(normal word | simple word)
}

// Probability returns the alignment of a word with any other, or with itself.
func (t *Table) Probability(word, substitute string) Alignment {
	n, knowsNormal := t.words.Find(t.key(word))
	s, knowsSimple := t.words.Find(t.key(substitute))
	if knowsNormal && knowsSimple {
		for _, l := range t.links.At(n) {
			if int(l.simple) == s {
				return Alignment{int(l.count), share(l.count, t.totals[n].asNormal), share(l.count, t.totals[s].asSimple)}
			}
		}
	}
	return Alignment{}
}

// Kept returns how often a normal word stayed as it was, and how often it was
// aligned at all. A word that the simple sentence left out counts in neither.
func (t *Table) Kept(word string) (kept, aligned int) {
	if n, ok := t.words.Find(t.key(word)); ok {
		return t.Probability(word, word).Count, int(t.totals[n].asNormal)
	}
	return 0, 0
}

func share(part, whole uint32) float64 { return float64(part) / float64(max(whole, 1)) }

// size returns the numbers of distinct substitutions, and of all.
func (t *Table) size() (distinct, all int) {
	for _, l := range t.links.Items {
		distinct += min(int(l.substituted), 1)
		all += int(l.substituted)
	}
	return distinct, all
}

// A model's file is a packed one, with the words, totals and links of Forms and
// then those of Lemmas.
var modelFormat = packed.Format{Kind: "alignments", Version: 1}

func (m *Model) parts() []packed.Part {
	f, l := m.Forms, m.Lemmas
	return []packed.Part{&f.words, &f.totals, &f.links, &l.words, &l.totals, &l.links}
}

// Save writes the model. The same model gives the same bytes.
func (m *Model) Save(w io.Writer) error { return modelFormat.Save(w, m.parts()...) }

// Load returns the model that Save wrote. It keeps data, which must not change.
func Load(data []byte) (*Model, error) {
	m := newModel()
	if err := modelFormat.Load(data, m.parts()...); err != nil {
		return nil, err
	}
	if !m.Forms.consistent() || !m.Lemmas.consistent() {
		return nil, packed.ErrDamaged
	}
	return m, nil
}

func (t *Table) consistent() bool {
	n := t.words.Len()
	return len(t.totals) == n && t.links.Len() == n &&
		!slices.ContainsFunc(t.links.Items, func(l link) bool { return int(l.simple) >= n })
}
