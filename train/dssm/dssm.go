// Package dssm ranks substitutes for a word with the Deep Structured Similarity
// Model of Pereira, Liu and Lee (2017), "Lexical Simplification with the Deep
// Structured Similarity Model". Sections and equations cited are that paper's.
package dssm

import (
	"cmp"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/internal/phrase"
	"github.com/lexmill/lexmill/train/metrics"
)

// A Ranker scores candidates for the place of an instance's word. Higher is
// better, and no score depends on the other candidates.
type Ranker interface {
	Score(in gold.Instance, candidates []string) ([]float64, error)
}

// A Model is a trained DSSM. It is safe for concurrent use if its resources are.
type Model struct {
	features []feature
	scaling  scaling
	net      network
}

// Score returns each candidate's cosine with the word, from -1 to 1.
func (m *Model) Score(in gold.Instance, candidates []string) ([]float64, error) {
	s, err := measure(m.features, in, candidates)
	if err != nil {
		return nil, err
	}
	return m.net.forward(m.scaling.example(s), nil).cosines, nil
}

// Frequency is the baseline: it prefers the candidate that a corpus uses most.
type Frequency struct {
	Counts Counts
}

// Score returns the logarithm of one plus each candidate's count. A phrase counts
// as unseen, which ranks LexMTurk better than the count of its rarest word does.
func (f Frequency) Score(_ gold.Instance, candidates []string) ([]float64, error) {
	scores := make([]float64, len(candidates))
	for i, text := range candidates {
		if keys := phrase.Words(text); len(keys) == 1 {
			w, err := f.Counts.Word(keys[0])
			if err != nil {
				return nil, err
			}
			scores[i] = math.Log1p(float64(w.TF))
		}
	}
	return scores, nil
}

// Rank returns the candidates best first. Ties go alphabetically, so the order
// in which they came has no effect.
func Rank(r Ranker, in gold.Instance, candidates []string) ([]string, error) {
	scores, err := r.Score(in, candidates)
	if err != nil {
		return nil, err
	}
	score := make(map[string]float64, len(candidates))
	for i, text := range candidates {
		score[text] = scores[i]
	}
	return slices.SortedFunc(slices.Values(candidates), func(a, b string) int {
		return cmp.Or(cmp.Compare(score[b], score[a]), cmp.Compare(gold.Key(a), gold.Key(b)), cmp.Compare(a, b))
	}), nil
}

// Evaluate scores a ranker on the gold candidates of rows.
func Evaluate(r Ranker, rows []gold.Row) (metrics.RankingScores, error) {
	lists := make([][]string, len(rows))
	for i, row := range rows {
		var err error
		if lists[i], err = Rank(r, row.Instance, row.Substitutes()); err != nil {
			return metrics.RankingScores{}, err
		}
	}
	return metrics.Ranking(rows, lists), nil
}
