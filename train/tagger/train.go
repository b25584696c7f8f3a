package tagger

// Training follows the gradient of the log-likelihood a sentence at a time, by
// AdaGrad with dual averaging (Duchi, Hazan and Singer, 2011), which leaves most
// weights at zero.

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// The settings were chosen on EWT's development set. Less shrinkage, a wider beam and
// more epochs gain some 0.2 points, for a file six times the size.
const (
	epochs    = 5
	rate      = 0.35
	shrinkage = 2.5  // a weight is zero until its gradients sum to more
	surprise  = 0.4  // the gradient at which a feature gets a weight for a tag
	dropout   = 0.2  // the share of features that are hidden at each step
	lowered   = 0.35 // the share of sentences that are seen in lower case
	disguised = 0.15 // the share of content words that are seen as new ones
	singled   = 0.06 // the share of words that are also seen alone
	minUses   = 50   // of a tag
	minSteps  = 2    // of a weight that is kept
)

var openClasses = []string{"ADJ", "ADV", "NOUN", "PROPN", "VERB"}

// Train learns from a treebank, and writes the weights. The same treebank always
// gives the same bytes.
func Train(w io.Writer, treebank [][]Entry) error {
	t := &trainer{tagSet: commonTags(treebank), weights: map[feature][]parameter{}, random: rand.New(rand.NewPCG(1, 1))}
	if len(t.tagSet) == 0 {
		return errors.New("the treebank is too small to learn from")
	}
	for range epochs {
		for _, i := range t.random.Perm(len(treebank)) {
			t.study(treebank[i])
		}
	}
	m := t.model()
	return format.Save(w, &m.names, &m.features, &m.weights)
}

// commonTags returns the tags that are used enough to learn, commonest first.
func commonTags(treebank [][]Entry) []Tag {
	uses := map[Tag]int{}
	for _, sentence := range treebank {
		for _, e := range sentence {
			uses[e.Tag]++
		}
	}
	maps.DeleteFunc(uses, func(_ Tag, n int) bool { return n < minUses })
	tags := slices.SortedFunc(maps.Keys(uses), func(a, b Tag) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a.name(), b.name())) })
	return tags[:min(len(tags), maxTags)]
}

type trainer struct {
	tagSet  []Tag
	weights map[feature][]parameter
	random  *rand.Rand
}

// A parameter is a weight in training.
type parameter struct {
	tag          int
	value        float64
	sum, squares float64 // of its gradients
}

func (t *trainer) tags() int { return len(t.tagSet) }

func (t *trainer) add(to *scores, f feature) {
	for _, p := range t.weights[f] {
		to[p.tag] += p.value
	}
}

// number returns a tag's number. A rare tag takes that of the commonest with its UPOS.
func (t *trainer) number(tag Tag) int {
	if i := slices.Index(t.tagSet, tag); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(t.tagSet, func(other Tag) bool { return other.UPOS == tag.UPOS }), 0)
}

// study learns from a sentence, in one of the guises in which it may be met.
func (t *trainer) study(sentence []Entry) {
	if t.random.IntN(2) == 0 {
		sentence = joinHyphens(sentence)
	}
	lower := t.random.Float64() < lowered
	words, tags := make([]string, len(sentence)), make([]int, len(sentence))
	for i, e := range sentence {
		if words[i], tags[i] = e.Form, t.number(e.Tag); lower {
			words[i] = strings.ToLower(e.Form)
		}
	}
	tokens := describe(words)
	for i, e := range sentence {
		if slices.Contains(openClasses, e.UPOS) && t.random.Float64() < disguised {
			tokens[i].word, tokens[i].lemma = feature(t.random.Uint32()), feature(t.random.Uint32())
		}
	}
	t.learn(inContext(tokens), tags)
	for i, word := range words {
		if t.random.Float64() < singled {
			t.learn(alone(word), tags[i:i+1])
		}
	}
}

// joinHyphens makes one word of "long", "-" and "term", as package tokenize does. It
// has the tag of the part on which the others depend, or is an adjective if it
// describes a noun.
func joinHyphens(sentence []Entry) (joined []Entry) {
	for start, end := 0, 0; start < len(sentence); start = end {
		end = start + 1
		for end+1 < len(sentence) && sentence[end-1].Joined && sentence[end].Form == "-" && sentence[end].Joined {
			end += 2
		}
		var whole Entry
		for _, part := range sentence[start:end] {
			if whole.Form += part.Form; whole.UPOS == "" && (part.Head <= start || part.Head > end) {
				whole.Tag, whole.Relation = part.Tag, part.Relation
			}
		}
		if end > start+1 && (whole.Relation == "amod" || whole.Relation == "compound" && whole.UPOS == "NOUN") {
			whole.Tag = Tag{UPOS: "ADJ", Penn: "JJ"}
		}
		joined = append(joined, whole)
	}
	return joined
}

// learn takes a step towards the right tags of some tokens.
func (t *trainer) learn(features [][]feature, tags []int) {
	for i := range features {
		features[i] = slices.DeleteFunc(features[i], func(feature) bool { return t.random.Float64() < dropout })
	}
	const negligible = 0.01
	var previous []node
	for i, c := range newLattice(t, features) {
		var gradient scores
		gradient[tags[i]] = 1
		for _, n := range c.nodes {
			gradient[n.tag] -= n.p()
		}
		if gradient[tags[i]] > negligible {
			t.update(&gradient, features[i]...)
		}
		for j, from := range previous {
			if from.p() < negligible {
				continue
			}
			if clear(gradient[:]); from.tag == tags[i-1] {
				gradient[tags[i]] = 1
			}
			for k, to := range c.nodes {
				gradient[to.tag] -= from.forward * c.links[j*len(c.nodes)+k] * to.backward
			}
			t.update(&gradient, after(from.tag))
		}
		previous = c.nodes
	}
}

// update moves the weights of some features along a gradient.
func (t *trainer) update(gradient *scores, features ...feature) {
	var surprising []int
	for tag, g := range gradient {
		if math.Abs(g) > surprise {
			surprising = append(surprising, tag)
		}
	}
	for _, f := range features {
		weights := t.weights[f]
		for _, tag := range surprising {
			if !slices.ContainsFunc(weights, func(p parameter) bool { return p.tag == tag }) {
				weights = append(weights, parameter{tag: tag})
				t.weights[f] = weights
			}
		}
		for i := range weights {
			if p, g := &weights[i], gradient[weights[i].tag]; g != 0 {
				p.sum += g
				p.squares += g * g
				p.value = math.Copysign(max(math.Abs(p.sum)-shrinkage, 0), p.sum) * rate / math.Sqrt(0.5+p.squares)
			}
		}
	}
}

// model rounds the weights to steps, and leaves out the smallest.
func (t *trainer) model() *model {
	m := new(model)
	for _, tag := range t.tagSet {
		m.names.Add(tag.name())
	}
	for _, f := range slices.Sorted(maps.Keys(t.weights)) {
		var weights []weight
		for _, p := range t.weights[f] {
			if steps := math.Round(p.value * (1 - dropout) / step); math.Abs(steps) >= minSteps {
				weights = append(weights, weight{uint8(p.tag), int8(min(max(steps, math.MinInt8), math.MaxInt8))})
			}
		}
		if weights != nil {
			m.features = append(m.features, f)
			m.weights.Add(weights...)
		}
	}
	return m
}
