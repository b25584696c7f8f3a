package substitute

// A sentence is too short to share many words with a definition, so senses are
// told apart by vectors. Each sense of a target has a theme, which is the sum of
// the words that WordNet puts in and around it. A sense grows likelier as its theme
// is more like the context, and passes that on to the substitutes that are linked
// to it or are near its theme.

import (
	"math"

	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/wordnet"
)

// themes returns the theme of each of a target's senses.
func (g *Generator) themes(t *target) []directions {
	const mostRelated = 12 // words, for each relation
	themes := make([]directions, len(t.entry.senses))
	for i, m := range t.entry.senses {
		var sums [maxSpaces]blend
		add := func(key string, weight float64) {
			if key == t.lemma.key || key == t.word.key || saysNothing(key) {
				return
			}
			for s, space := range g.plain() {
				d, salience := space.weighed(key)
				sums[s].add(d, salience*weight)
			}
		}
		for key := range glossWords(m.Synset.Gloss()) {
			add(key, 1)
		}
		for _, s := range m.Synset.Senses() {
			add(s.Lemma, 1)
		}
		for _, r := range [...]wordnet.Relation{wordnet.Hypernym, wordnet.Hyponym, wordnet.Similar, wordnet.Derivation} {
			related := m.Related(r)
			related = related[:min(len(related), mostRelated)]
			for _, s := range related {
				add(s.Lemma, 1/math.Sqrt(float64(len(related))))
			}
		}
		for s, space := range g.plain() {
			themes[i][s] = sums[s].without(space.common)
		}
	}
	return themes
}

// A belief is a probability for each of a target's senses, and the mean of their
// themes by those.
type belief struct {
	senses []float64
	theme  directions
}

// believe weighs a target's senses in a context, which may be empty. The priors
// are flattened, as WordNet's counts are from a small and old corpus.
func (t *target) believe(context directions, spaces int) belief {
	const flattening, sharpness = 0.6, 10
	b, total := belief{senses: make([]float64, len(t.themes))}, 0.0
	for i, theme := range t.themes {
		likeness := 0.0
		for s := range spaces {
			likeness += theme[s].cosine(context[s]) / float64(spaces)
		}
		b.senses[i] = math.Pow(t.entry.senses[i].prior, flattening) * math.Exp(sharpness*likeness)
		total += b.senses[i]
	}
	var sums [maxSpaces]blend
	for i, theme := range t.themes {
		b.senses[i] /= total
		for s := range spaces {
			sums[s].add(theme[s], b.senses[i])
		}
	}
	for s := range spaces {
		b.theme[s] = sums[s].direction()
	}
	return b
}

// shared is how likely a substitute is to mean what its target does, by WordNet's links.
func (b belief) shared(p *pair) (sum float64) {
	for _, l := range p.links {
		sum += b.senses[l.from] * l.closeness * math.Sqrt(p.entry.likelihood(l.to))
	}
	return math.Sqrt(sum)
}

// synonymous is how likely the target's sense is to be one that the substitute has.
func (b belief) synonymous(p *pair) (sum float64) {
	for _, l := range p.links {
		sum += b.senses[l.from] * compute.Indicator(l.relation == synonym)
	}
	return math.Sqrt(sum)
}
