package dssm

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/dssm/internal/towers"
)

// decoys is the number of wrong candidates beside each aligned substitute, as
// Huang et al. (2013) have beside each clicked document.
const decoys = 4

// pretrain teaches a network's trigram rows to tell the word that a simple sentence
// used from those that other sentences used. The features stay at their means:
// some were counted in these very sentences, and would give the answer away.
func pretrain(ctx context.Context, net *towers.Network, e encoder, aligned []align.Example, rng *rand.Rand) error {
	words := func(tokens []string) []string { return tokenize.Words(strings.Join(tokens, " ")) }
	term := func(token string) towers.Term { return towers.Term{Letters: bag(tokenize.Words(token), wordLength)} }
	labels := make([]float64, 1+decoys)
	labels[0] = 1
	var examples []towers.Example
	for _, pair := range aligned {
		for _, swap := range pair.Swaps {
			examples = append(examples, towers.Example{
				Context:    e.context(words(pair.Normal[:swap.Normal]), words(pair.Normal[swap.Normal+1:])),
				Target:     term(pair.Normal[swap.Normal]),
				Candidates: []towers.Term{term(pair.Simple[swap.Simple])},
				Labels:     labels,
			})
		}
	}
	for i := range examples {
		for range decoys {
			examples[i].Candidates = append(examples[i].Candidates, examples[rng.IntN(len(examples))].Candidates[0])
		}
	}
	_, err := net.Fit(ctx, examples, towers.Schedule{Epochs: 3, Rate: 0.003, Decay: 0.01}, rng)
	return err
}
