package substitute

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/wordnet"
)

// evidence is all that speaks for one lemma as a target's substitute.
type evidence struct {
	lemma   string
	asFound string             // a form of it that was aligned with the target, or is its neighbour
	links   []link             // through WordNet
	related float64            // the links, by closeness and the likelihood of their senses
	defines float64            // its place in the target's definitions
	aligned float64            // its share of the target's aligned substitutes
	near    [maxSpaces]float64 // falls from 1 with its rank among the target's neighbours
	echoes  [2]float64         // from the best other lemmas: by alignment, and by WordNet
}

// support sums the evidence roughly. It only decides what is worth measuring.
func (e *evidence) support() float64 {
	return math.Sqrt(e.related) + 0.6*math.Sqrt(e.defines) + 1.5*math.Sqrt(e.aligned) +
		0.6*(e.near[0]+e.near[1]+e.near[2]) + 0.7*(math.Sqrt(e.echoes[0])+math.Sqrt(e.echoes[1]))
}

// A dossier holds evidence by lemma.
type dossier map[string]*evidence

func (d dossier) of(lemma string) *evidence {
	e := d[lemma]
	if e == nil {
		e = &evidence{lemma: lemma}
		d[lemma] = e
	}
	return e
}

// best returns up to n lemmas' evidence, the best supported first.
func (d dossier) best(n int) []*evidence {
	type scored struct {
		*evidence
		support float64
	}
	all := make([]scored, 0, len(d))
	for e := range maps.Values(d) {
		all = append(all, scored{e, e.support()})
	}
	slices.SortFunc(all, func(a, b scored) int {
		if a.support != b.support {
			return cmp.Compare(b.support, a.support)
		}
		return cmp.Compare(a.lemma, b.lemma)
	})
	best := make([]*evidence, min(n, len(all)))
	for i := range best {
		best[i] = all[i].evidence
	}
	return best
}

const (
	neighbours = 60 // taken from each space
	echoed     = 10 // lemmas whose own substitutes are taken
)

// gather asks every resource what might replace a target.
func (g *Generator) gather(t *target) dossier {
	d := dossier{}
	relatives(t.entry, func(lemma string, l link) {
		e := d.of(lemma)
		e.links = append(e.links, l)
		e.related += t.entry.senses[l.from].prior * l.relation.closeness() / math.Sqrt(float64(1+l.rank))
	})
	for _, term := range t.entry.terms {
		if g.res.WordNet.Has(term.lemma, t.tag.POS()) {
			d.of(term.lemma).defines += term.weight
		}
	}
	if a := g.aligned; a != nil {
		for lemma, share := range g.alignedWith(t.lemma.key) {
			d.of(lemma).aligned = share
		}
		for _, s := range a.Forms.Substitutes(t.word.key) {
			e := d.of(g.lemma(s.Word, t.tag))
			e.asFound, e.aligned = cmp.Or(e.asFound, s.Word), max(e.aligned, 0.01)
		}
	}
	for i, s := range g.spaces {
		var query blend
		query.add(t.word.at[i], 1)
		query.add(t.lemma.at[i], 0.5)
		rank := 0
		for _, n := range s.NearestTo(query, neighbours) {
			if lemma := g.lemma(n.Word, t.tag); lemma != t.lemma.key && d.of(lemma).near[i] == 0 {
				e := d[lemma]
				e.asFound, e.near[i] = cmp.Or(e.asFound, n.Word), 5/float64(5+rank)
				rank++
			}
		}
	}
	g.echo(t, d)
	return d
}

// alignedWith returns each lemma's share of the substitutes for another,
// discounted where they are few.
func (g *Generator) alignedWith(lemma string) map[string]float64 {
	if g.res.Alignments == nil {
		return nil
	}
	substitutes, total := g.res.Alignments.Lemmas.Substitutes(lemma), 2
	for _, s := range substitutes {
		total += s.Count
	}
	shares := make(map[string]float64, len(substitutes))
	for _, s := range substitutes {
		shares[s.Word] = float64(s.Count) / float64(total)
	}
	return shares
}

// echo adds the substitutes of the best substitutes. A rare word has few of its
// own, and its neighbours are as rare, but they agree on a plainer word.
func (g *Generator) echo(t *target, d dossier) {
	var sources []*evidence
	var weights []float64
	total := 0.0
	for _, e := range d.best(3 * echoed) {
		if _, ok := g.inflected(t, e); ok && len(sources) < echoed {
			sources, weights, total = append(sources, e), append(weights, e.support()), total+e.support()
		}
	}
	for i, source := range sources {
		weight := weights[i] / total
		for lemma, share := range g.alignedWith(source.lemma) {
			d.of(lemma).echoes[0] += weight * share
		}
		e := g.entry(headword{source.lemma, t.tag.POS()})
		for _, m := range e.senses[:min(len(e.senses), 4)] {
			for _, s := range slices.Concat(m.Synset.Senses(), m.Related(wordnet.Hypernym), family(m.Synset, wordnet.Similar)) {
				if s.Word == s.Lemma && s.Lemma != source.lemma {
					closeness := broader.closeness()
					if s.Synset == m.Synset {
						closeness = synonym.closeness()
					}
					d.of(s.Lemma).echoes[1] += weight * m.prior * closeness / math.Sqrt(float64(1+s.Rank))
				}
			}
		}
	}
}
