package simplify

import (
	"strings"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/lexmill/lexmill/store"
)

// counts pools the corpora that have n-grams.
type counts struct {
	corpora []*store.Corpus
	tokens  float64
	known   *lru.Cache[string, float64]
	failure atomic.Pointer[error]
}

func newCounts(corpora map[string]*store.Corpus) *counts {
	c := &counts{}
	c.known, _ = lru.New[string, float64](cached)
	for _, corpus := range corpora {
		if info := corpus.Info(); len(info.Orders) > 1 {
			c.corpora, c.tokens = append(c.corpora, corpus), c.tokens+float64(info.Tokens)
		}
	}
	return c
}

// of returns the uses of some words or phrases in a row. It is zero for more words
// than were counted together, and after a failure, which err then returns.
func (c *counts) of(phrases ...string) float64 {
	text := strings.Join(phrases, " ")
	n, ok := c.known.Get(text)
	if ok {
		return n
	}
	tokens := strings.Fields(text)
	for _, corpus := range c.corpora {
		if len(tokens) == 0 || len(tokens) > len(corpus.Info().Orders) {
			continue
		}
		gram, err := corpus.NGram(tokens...)
		if err != nil {
			c.failure.CompareAndSwap(nil, &err)
		}
		n += float64(gram.TF)
	}
	c.known.Add(text, n)
	return n
}

func (c *counts) err() error {
	if err := c.failure.Load(); err != nil {
		return *err
	}
	return nil
}
