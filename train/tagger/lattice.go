package tagger

// The probability of each tag comes from the forward-backward algorithm. Over all
// pairs of some fifty tags, that would be most of the cost of tagging and of
// training. But a token's own features rule out nearly every tag, so the lattice
// has only the few that remain.

import (
	"math"
	"slices"
)

const maxTags = 64

// scores hold a number for each tag.
type scores [maxTags]float64

// A scorer is a model, finished or in training.
type scorer interface {
	tags() int
	// add adds a feature's weight for each tag.
	add(to *scores, f feature)
}

// beam is how far a tag's score may lie below the token's best. The tags beside it
// seldom make up so much.
const beam = 5

// A lattice has a column for each token.
type lattice []column

type column struct {
	nodes []node
	links []float64 // the odds of each node after each of the previous column, which has a row each
}

// A node is a tag that a token may have. It holds the odds of all the paths up to
// it, and of all those onward, scaled so that their product is its probability.
type node struct {
	tag               int
	forward, backward float64
}

func (n node) p() float64 { return n.forward * n.backward }

// newLattice weighs the tags of tokens that have the given features.
func newLattice(s scorer, features [][]feature) lattice {
	l := make(lattice, len(features))
	var own, next scores
	previous := []node{{tag: -1, forward: 1}} // no tag, and so no weights
	for i := range l {
		clear(own[:])
		for _, f := range features[i] {
			s.add(&own, f)
		}
		c, best := &l[i], slices.Max(own[:s.tags()])
		for tag, score := range own[:s.tags()] {
			if score >= best-beam {
				c.nodes = append(c.nodes, node{tag: tag})
			}
		}
		c.links = make([]float64, 0, len(previous)*len(c.nodes))
		for _, from := range previous {
			next = own
			s.add(&next, after(from.tag))
			for _, to := range c.nodes {
				c.links = append(c.links, math.Exp(next[to.tag]-best))
			}
		}
		c.advance(previous)
		previous = c.nodes
	}
	for j := range previous {
		previous[j].backward = 1
	}
	for i := len(l) - 1; i > 0; i-- {
		l[i].retreat(l[i-1].nodes)
	}
	return l
}

// advance sets the forward odds from those of the previous column. It scales the
// links so that the odds sum to one, and no sentence is long enough to overflow.
func (c *column) advance(previous []node) {
	var sum float64
	for k, odds := range c.links {
		odds *= previous[k/len(c.nodes)].forward
		c.nodes[k%len(c.nodes)].forward += odds
		sum += odds
	}
	for j := range c.nodes {
		c.nodes[j].forward /= sum
	}
	for k := range c.links {
		c.links[k] /= sum
	}
}

// retreat sets the backward odds of the previous column.
func (c *column) retreat(previous []node) {
	for k, odds := range c.links {
		previous[k/len(c.nodes)].backward += odds * c.nodes[k%len(c.nodes)].backward
	}
}
