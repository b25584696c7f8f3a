package lm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// counts presents a corpus's n-grams as if some sentences had never been in it.
//
// Subtracting their uses is not enough. An n-gram that occurred only there must
// also stop counting as a left extension of its suffix, and both changes move
// n-grams between the counts of counts. So a first pass over the store goes from
// the highest order down, and tells each suffix what it has lost.
//
// An n-gram that the store pruned is taken to have occurred only in the sentences
// left out. That is certain if the store dropped only singletons, so the result
// is exact for a minimum count of 1 or 2.
type counts struct {
	corpus  *store.Corpus
	floor   uint64  // the store's minimum count
	tallies []tally // from unigrams up
	key     []byte  // scratch
}

// A tally describes one order, without the sentences left out.
type tally struct {
	removals  map[string]*removal // by tokens, each followed by a space
	distinct  uint64              // n-grams, stored or not
	adjusted  [4]uint64           // how many of them have adjusted counts of 1 to 4
	histogram []int               // stored n-grams by count; the last entry takes the rest
}

// A removal is what leaving out the sentences does to one n-gram.
type removal struct {
	uses, extensions  uint64 // that it loses
	tf, continuations uint64 // that the store has
}

const histogramSize = 1 << 16

func newCounts(ctx context.Context, corpus *store.Corpus, leaveOut []string) (*counts, error) {
	info := corpus.Info()
	c := &counts{corpus: corpus, floor: max(info.MinCount, 1)}
	for _, o := range info.Orders {
		c.tallies = append(c.tallies, tally{map[string]*removal{}, o.Distinct, o.CountsOfCounts, make([]int, histogramSize)})
	}
	for _, sentence := range leaveOut {
		c.remove(sentence)
	}
	for n := len(c.tallies); n > 0; n-- {
		if err := c.survey(ctx, n); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *counts) remove(sentence string) {
	keys := strings.Fields(sentence)
	if len(keys) == 0 {
		return
	}
	for i, token := range keys {
		keys[i] = tokenize.Key(token)
	}
	keys = slices.Concat([]string{store.SentenceStart}, keys, []string{store.SentenceEnd})
	for n := 1; n <= len(c.tallies); n++ {
		for end := n; end <= len(keys); end++ {
			r := c.removal(keys[end-n : end])
			if r == nil {
				r = new(removal)
				c.tallies[n-1].removals[string(c.key)] = r
			}
			r.uses++
		}
	}
}

// removal returns nil for an n-gram that loses nothing.
func (c *counts) removal(tokens []string) *removal {
	c.key = c.key[:0]
	for _, token := range tokens {
		c.key = append(append(c.key, token...), ' ')
	}
	return c.tallies[len(tokens)-1].removals[string(c.key)]
}

// survey completes the tally of an order, after those of the higher ones.
func (c *counts) survey(ctx context.Context, n int) error {
	t := &c.tallies[n-1]
	err := c.scan(ctx, n, func(g store.NGram, r *removal) error {
		if r != nil {
			r.tf, r.continuations = g.TF, g.Continuations
			g.TF -= min(r.uses, g.TF)
		}
		t.histogram[min(g.TF, histogramSize-1)]++
		return nil
	})
	if err != nil {
		return err
	}
	for key, r := range t.removals {
		if r.tf == 0 && n > 1 && r.uses < c.floor {
			r.tf, r.continuations = r.uses, r.extensions
		}
		if r.tf < r.uses {
			return fmt.Errorf("the sentences to leave out are not all in corpus %q: they have %q more often than it does",
				c.corpus.Info().Name, strings.TrimSpace(key))
		}
		first, suffix, _ := strings.Cut(key, " ")
		if was := c.adjust(n, first, r.tf, r.continuations); was <= 4 && t.adjusted[was-1] > 0 {
			t.adjusted[was-1]--
		}
		if r.tf == r.uses {
			t.distinct--
			if n > 1 {
				c.tallies[n-2].removals[suffix].extensions++
			}
		}
	}
	// Additions come after all subtractions, so that the map's order cannot matter.
	for key, r := range t.removals {
		first, _, _ := strings.Cut(key, " ")
		if tf, continuations := r.left(); tf > 0 {
			if now := c.adjust(n, first, tf, continuations); now <= 4 {
				t.adjusted[now-1]++
			}
		}
	}
	return nil
}

// left returns the counts that remain.
func (r *removal) left() (tf, continuations uint64) {
	return r.tf - r.uses, r.continuations - min(r.extensions, r.continuations)
}

// adjust returns the count that smoothing uses for an n-gram that occurs, by
// equation 1 of Heafield et al.
func (c *counts) adjust(n int, first string, tf, continuations uint64) uint64 {
	if n == len(c.tallies) || first == store.SentenceStart {
		return max(tf, 1)
	}
	return max(min(continuations, tf), 1)
}

// each visits the n-grams of an order that remain, with their counts.
func (c *counts) each(ctx context.Context, n int, visit func(tokens []string, tf, adjusted uint64) error) error {
	return c.scan(ctx, n, func(g store.NGram, r *removal) error {
		if r != nil {
			g.TF, g.Continuations = r.left()
		}
		if g.TF == 0 {
			return nil
		}
		return visit(g.Tokens, g.TF, c.adjust(n, g.Tokens[0], g.TF, g.Continuations))
	})
}

func (c *counts) scan(ctx context.Context, n int, visit func(store.NGram, *removal) error) error {
	var suffix []string // of the last n-gram
	touched := true     // an n-gram loses nothing unless its suffix does
	for g, err := range c.corpus.NGrams(n) {
		if err == nil {
			err = ctx.Err()
		}
		if err == nil && len(g.Tokens) != n {
			err = errInconsistent
		}
		if err != nil {
			return err
		}
		if !slices.Equal(suffix, g.Tokens[1:]) {
			suffix = g.Tokens[1:]
			touched = c.removal(suffix) != nil
		}
		var r *removal
		if touched {
			r = c.removal(g.Tokens)
		}
		if err := visit(g, r); err != nil {
			return err
		}
	}
	return nil
}

// atLeast returns the number of stored n-grams that occur so often.
func (t *tally) atLeast(count uint64) (n int) {
	for _, grams := range t.histogram[min(count, histogramSize-1):] {
		n += grams
	}
	return n
}

// discounts returns what is taken from adjusted counts of 1, 2, and 3 or more, by
// equation 26 of Chen and Goodman. Too little text, or text that repeats itself,
// puts the estimates out of range, and then half of each count is taken.
func (t *tally) discounts() (d [3]float64, estimated bool) {
	n := t.adjusted
	y := float64(n[0]) / float64(n[0]+2*n[1])
	for i := range d {
		k := float64(i + 1)
		d[i] = k - (k+1)*y*float64(n[i+1])/float64(n[i])
		if inRange := 0 < d[i] && d[i] < k; !inRange {
			return [3]float64{0.5, 1, 1.5}, false
		}
	}
	return d, true
}
