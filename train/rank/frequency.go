package rank

import (
	"math"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
)

// Frequency is the baseline: it prefers the candidate that a corpus uses most.
type Frequency struct {
	Counts train.Counts
}

// Score returns the logarithm of one plus each candidate's count. A phrase counts
// as unseen, which ranks LexMTurk better than the count of its rarest word does.
func (f Frequency) Score(_ gold.Instance, candidates []string) ([]float64, error) {
	scores := make([]float64, len(candidates))
	for i, text := range candidates {
		if keys := train.RulesOf(f.Counts).Words(text); len(keys) == 1 {
			w, err := f.Counts.Word(keys[0])
			if err != nil {
				return nil, err
			}
			scores[i] = math.Log1p(float64(w.TF))
		}
	}
	return scores, nil
}
