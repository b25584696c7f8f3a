package align

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lexmill/lexmill/tokenize"
)

// A tally counts links by their normal word and their simple one.
type tally[W comparable] map[[2]W]link

func (t tally[W]) add(normal, simple W, more link) {
	l := t[[2]W{normal, simple}]
	l.count += more.count
	l.substituted += more.substituted
	t[[2]W{normal, simple}] = l
}

// model counts the corpus's links from ordinary words. Names are left out, or
// "United Kingdom" would say that "united" needs no simplifying.
func (c *corpus) model() *Model {
	byToken := tally[int32]{}
	for k := range c.pairs {
		p := &c.pairs[k]
		for i, j := range p.links {
			if j == unlinked || c.kindAt(p.normal, i) < function {
				continue
			}
			l := link{count: 1}
			if c.substitutes(p, i) {
				l.substituted = 1
			}
			byToken.add(p.normal[i], p.simple[j], l)
		}
	}
	forms, lemmas := tally[string]{}, tally[string]{}
	for tokens, l := range byToken {
		normal, simple := c.tokens[tokens[0]].key, c.tokens[tokens[1]].key
		forms.add(normal, simple, l)
		lemmas.add(tokenize.Lemma(normal), tokenize.Lemma(simple), l)
	}
	m := newModel()
	m.Forms.fill(forms)
	m.Lemmas.fill(lemmas)
	return m
}

// fill numbers the words in alphabetical order, and lays out their links.
func (t *Table) fill(counts tally[string]) {
	words := map[string]bool{}
	for pair := range counts {
		words[pair[0]], words[pair[1]] = true, true
	}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		t.words.Add(word)
	}
	t.totals = make([]totals, len(words))
	lists := make([][]link, len(words))
	for pair, l := range counts {
		n, _ := t.words.Find(pair[0])
		s, _ := t.words.Find(pair[1])
		t.totals[n].asNormal += l.count
		t.totals[s].asSimple += l.count
		l.simple = uint32(s)
		lists[n] = append(lists[n], l)
	}
	for _, links := range lists {
		slices.SortFunc(links, func(a, b link) int {
			return cmp.Or(cmp.Compare(b.substituted, a.substituted), cmp.Compare(a.simple, b.simple))
		})
		t.links.Add(links...)
	}
}
