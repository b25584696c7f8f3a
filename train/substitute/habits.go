package substitute

import (
	"math"
	"strings"

	"github.com/lexmill/lexmill/train/lm"
)

// The words of grammar that come before and after a word show its part of speech,
// whether it takes an object, and which preposition it wants. A substitute should
// have the same habits as the target, since the rest of the sentence stays.
const (
	probesBefore = "<s> , the a an his their to of in by and is was are be been has had very more most they it he not will that who"
	probesAfter  = ". , the a his it them of to in that by with for from on as at into up and is are was than"
)

// probes are those words, as one language model numbers them.
type probes struct {
	model         *lm.Model
	before, after []lm.ID
	priors        []float64 // the log probability of each of before
}

func newProbes(m *lm.Model) *probes {
	if m == nil {
		return nil
	}
	p := &probes{model: m}
	for token := range strings.FieldsSeq(probesBefore) {
		p.before, p.priors = append(p.before, m.ID(token)), append(p.priors, m.LogProb(nil, m.ID(token)))
	}
	for token := range strings.FieldsSeq(probesAfter) {
		p.after = append(p.after, m.ID(token))
	}
	return p
}

// habits returns the square roots of how often each probe precedes a phrase, and
// follows it. A cosine of two is then their Bhattacharyya coefficient.
func (p *probes) habits(tokens []string) (before, after direction) {
	first, last := p.model.ID(tokens[0]), []lm.ID{p.model.ID(tokens[len(tokens)-1])}
	root := func(logProb float64) float32 { return float32(math.Exp(logProb * math.Ln10 / 2)) }
	all := make([]float32, 0, len(p.before)+len(p.after))
	for i := range p.before {
		all = append(all, root(p.model.LogProb(p.before[i:i+1], first)+max(p.priors[i], -2.5)))
	}
	for _, id := range p.after {
		all = append(all, root(p.model.LogProb(last, id)))
	}
	return newDirection(all[:len(p.before)]), newDirection(all[len(p.before):])
}

// adjacency is how much more often than by chance two words stand side by side,
// summed over the language models. Vectors make such words alike, as with "climate"
// and "change", but neither replaces the other.
func (g *Generator) adjacency(a, b *word) (sum float64) {
	for i, m := range g.models {
		lift := func(first, second []lm.ID) float64 {
			return m.item.LogProb(first[len(first)-1:], second[0]) - m.item.LogProb(nil, second[0])
		}
		if x, y := a.ids[i], b.ids[i]; x[0] != lm.Unknown && y[0] != lm.Unknown {
			sum += max(0, lift(x, y), lift(y, x))
		}
	}
	return sum
}
