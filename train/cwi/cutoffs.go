package cwi

import (
	"math"
	"slices"
)

// Cutoffs hold, for each objective, the lowest probability that a complex word
// can have.
type Cutoffs struct {
	G float64 `json:"g"`
	F float64 `json:"f"`
}

func (c Cutoffs) of(o Objective) float64 {
	if o == F {
		return c.F
	}
	return c.G
}

func (c Cutoffs) borderline() float64 { return (logit(c.G) + logit(c.F)) / 2 }

func logit(p float64) float64 { return math.Log(p / (1 - p)) }

// chooseCutoffs returns the thresholds with the best expected scores, if the
// probabilities are right. The votes themselves give curves so ragged that their
// peaks are mostly luck.
func chooseCutoffs(probabilities []float64) Cutoffs {
	sorted := slices.Sorted(slices.Values(probabilities))
	slices.Reverse(sorted)
	var hard float64
	for _, p := range sorted {
		hard += p
	}
	var best Cutoffs
	var found, bestG, bestF float64
	for i, p := range sorted {
		found += p
		next := 0.0
		if i+1 < len(sorted) {
			next = sorted[i+1]
		}
		flagged := float64(i + 1)
		recall, accuracy := found/hard, 1-(flagged+hard-2*found)/float64(len(sorted))
		cutoff := min(max((p+next)/2, 1e-6), 1-1e-6)
		if g := 2 * recall * accuracy / (recall + accuracy); g > bestG {
			best.G, bestG = cutoff, g
		}
		if f := 2 * found / (flagged + hard); f > bestF {
			best.F, bestF = cutoff, f
		}
	}
	return best
}
