package lm

import (
	"context"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/lexmill/lexmill/stats/tokencache"
)

// An Evaluation says how well a model predicts some sentences.
type Evaluation struct {
	Sentences int `json:"sentences"`
	Tokens    int `json:"tokens"` // without markers

	// Perplexity is over the tokens that the model knows, and each sentence's end.
	// It is comparable only between models with the same OOVRate.
	Perplexity float64 `json:"perplexity"`
	OOVRate    float64 `json:"oov_rate"` // the share of tokens that it does not know
}

// Evaluate scores sentences whose tokens are joined by spaces.
func (m *Model) Evaluate(sentences []string) Evaluation {
	e := Evaluation{Sentences: len(sentences)}
	sum, unknown := 0.0, 0
	for _, sentence := range sentences {
		var s state
		m.advance(&s, m.start)
		for token := range strings.FieldsSeq(sentence) {
			id := m.ID(token)
			m.advance(&s, id)
			e.Tokens++
			if id == Unknown {
				unknown++
			} else {
				sum += float64(s.prob())
			}
		}
		m.advance(&s, m.end)
		sum += float64(s.prob())
	}
	if e.Tokens > 0 {
		e.Perplexity = math.Pow(10, -sum/float64(e.Tokens-unknown+e.Sentences))
		e.OOVRate = float64(unknown) / float64(e.Tokens)
	}
	return e
}

const (
	sampleBlocks = 256 // of a cache, so that a large one is not read in full
	sampleShare  = 20  // a sample is at most one sentence in so many
)

// Sample draws up to n sentences from a cache for [Options.HeldOut], and never
// more than one in twenty. It passes over those that equal one in leaveOut, so
// that none is subtracted twice.
func Sample(ctx context.Context, cache *tokencache.Cache, leaveOut []string, n int, seed uint64) ([]string, error) {
	taken := make(map[string]bool, len(leaveOut))
	for _, sentence := range leaveOut {
		taken[sentence] = true
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var sample []string
	seen := 0
	for _, block := range random.Perm(cache.Blocks())[:min(cache.Blocks(), sampleBlocks)] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		documents, err := cache.Block(block)
		if err != nil {
			return nil, err
		}
		for _, document := range documents {
			for _, sentence := range document.Sentences {
				if taken[sentence] {
					continue
				}
				if seen++; len(sample) < n {
					sample = append(sample, strings.Clone(sentence))
				} else if i := random.IntN(seen); i < n {
					sample[i] = strings.Clone(sentence)
				}
			}
		}
	}
	random.Shuffle(len(sample), func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
	return sample[:min(len(sample), seen/sampleShare)], nil
}
