package simplify

import (
	"strings"
	"sync/atomic"

	"github.com/lexmill/lexmill/internal/memo"
	"github.com/lexmill/lexmill/store"
)

// counts pools the corpora that have n-grams.
type counts struct {
	corpora []*store.Corpus
	tokens  float64
	known   memo.Map[string, float64]
	failure atomic.Pointer[error]
}

func newCounts(corpora map[string]*store.Corpus) *counts {
	c := &counts{}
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
	return c.known.Get(text, func() (n float64) {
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
		return n
	})
}

func (c *counts) err() error {
	if err := c.failure.Load(); err != nil {
		return *err
	}
	return nil
}
