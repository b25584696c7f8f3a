package dssm

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/align"
)

// decoys is the number of wrong candidates beside each aligned substitute, as
// Huang et al. (2013) have beside each clicked document.
const decoys = 4

// pretrain teaches the towers' trigram rows to tell the word that a simple sentence
// used from those that other sentences used. The features stay at their means:
// some were counted in these very sentences, and would give the answer away.
func pretrain(ctx context.Context, net *towers, e encoder, aligned []align.Example, rng *rand.Rand) error {
	words := func(tokens []string) []string { return tokenize.Words(strings.Join(tokens, " ")) }
	spelt := func(token string) term { return term{letters: bag(tokenize.Words(token), wordLength)} }
	labels := make([]float64, 1+decoys)
	labels[0] = 1
	var examples []example
	for _, pair := range aligned {
		for _, swap := range pair.Swaps {
			examples = append(examples, example{
				sentence:   e.sentence(words(pair.Normal[:swap.Normal]), words(pair.Normal[swap.Normal+1:])),
				target:     spelt(pair.Normal[swap.Normal]),
				candidates: []term{spelt(pair.Simple[swap.Simple])},
				labels:     labels,
			})
		}
	}
	for i := range examples {
		for range decoys {
			examples[i].candidates = append(examples[i].candidates, examples[rng.IntN(len(examples))].candidates[0])
		}
	}
	_, err := net.fit(ctx, examples, schedule{epochs: 3, rate: 0.003, decay: 0.01}, rng)
	return err
}
