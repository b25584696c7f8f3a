package lm

import (
	"iter"
	"slices"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/internal/packed"
)

// A Model is a language model in backoff form. It is safe for concurrent use.
type Model struct {
	vocabulary packed.Index // Unknown, then the tokens in byte order
	levels     []level      // from unigrams up
	start, end ID           // the sentence markers
}

// A level holds the n-grams of one order. An entry is an index into it.
type level struct {
	// words has a sorted list for each entry of the level below: the words that
	// extend it. It is empty for unigrams, whose entry is their ID.
	words    packed.Lists[ID]
	probs    packed.Array[float32]
	backoffs packed.Array[float32] // empty at the highest order
}

// Order returns the number of tokens in the longest n-grams.
func (m *Model) Order() int { return len(m.levels) }

// Len returns the number of n-grams of an order from 1 to [Model.Order].
func (m *Model) Len(order int) int { return len(m.levels[order-1].probs) }

// extend finds the n-gram that is word followed by an entry of order n.
func (m *Model) extend(n, entry int, word ID) (child int, ok bool) {
	words := &m.levels[n].words
	start, end := words.Span(entry)
	i, ok := slices.BinarySearch(words.Items[start:end], word)
	return start + i, ok
}

// A state is what the model knows once it has read a token. The zero state has
// read nothing.
type state struct {
	matched  int                     // the length of the longest n-gram that ends here
	words    [store.MaxOrder]ID      // the tokens read, last first
	backoffs [store.MaxOrder]float32 // of the n-grams that end here, shortest first
	probs    [store.MaxOrder]float32 // of this token, given the 0, 1, 2… before it
}

// advance reads one more token.
func (m *Model) advance(s *state, word ID) {
	if int(word) >= len(m.levels[0].probs) {
		word = Unknown
	}
	next := state{words: [...]ID{word, s.words[0], s.words[1], s.words[2], s.words[3]}}
	entry, found := int(word), true
	for n := 0; found; {
		l := &m.levels[n]
		next.probs[n] = l.probs[entry]
		n++
		next.matched = n
		if n == len(m.levels) {
			break
		}
		next.backoffs[n-1] = l.backoffs[entry]
		if n > s.matched { // no n-gram is kept without its history
			break
		}
		entry, found = m.extend(n, entry, next.words[n])
	}
	for n := next.matched; n < len(next.probs); n++ {
		next.probs[n] = next.probs[n-1] + s.backoffs[n-1]
	}
	*s = next
}

// prob returns the token's log probability given as much history as there is.
func (s *state) prob() float32 { return s.probs[len(s.probs)-1] }

// LogProb returns the log probability that word follows the history.
func (m *Model) LogProb(history []ID, word ID) float64 {
	var s state
	for _, id := range history[max(0, len(history)-m.Order()+1):] {
		m.advance(&s, id)
	}
	m.advance(&s, word)
	return float64(s.prob())
}

// An NGram is an entry of a model, as an ARPA file lists it.
type NGram struct {
	Tokens  []string
	LogProb float32 // of the last token, given the others
	Backoff float32 // added when the tokens are a history that the next word never had
}

// NGrams iterates over the n-grams of an order from 1 to [Model.Order], sorted by
// their last token, then the one before it, and so on, with "<unk>" first.
func (m *Model) NGrams(order int) iter.Seq[NGram] {
	return func(yield func(NGram) bool) {
		l := &m.levels[order-1]
		path := make([]int, order) // the entry and its ancestors, by level
		for i, prob := range l.probs {
			path[order-1] = i
			tokens := make([]string, 0, order)
			for n := order - 1; n > 0; n-- {
				words := &m.levels[n].words
				for _, end := words.Span(path[n-1]); end <= path[n]; _, end = words.Span(path[n-1]) {
					path[n-1]++
				}
				tokens = append(tokens, m.vocabulary.At(int(words.Items[path[n]])))
			}
			g := NGram{Tokens: append(tokens, m.vocabulary.At(path[0])), LogProb: prob}
			if order < m.Order() {
				g.Backoff = l.backoffs[i]
			}
			if !yield(g) {
				return
			}
		}
	}
}
