package cwi

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// An Assessment holds a model's results on a set, under each objective.
type Assessment struct {
	Rows int                      `json:"rows"`
	G    metrics.ComplexityScores `json:"objective_g"`
	F    metrics.ComplexityScores `json:"objective_f"`
}

// Assess scores a model by the measures that suit the kind of set.
func Assess(m Model, set *gold.Set) (Assessment, error) {
	g, f, err := verdicts(set.Rows, func(int) Model { return m })
	if err != nil {
		return Assessment{}, err
	}
	return Assessment{len(set.Rows), metrics.Complexity(set, g), metrics.Complexity(set, f)}, nil
}

// verdicts judges each row by its model, under both objectives.
func verdicts(rows []gold.Row, model func(row int) Model) (g, f gold.Verdicts, _ error) {
	for o, v := range map[Objective]*gold.Verdicts{G: &g, F: &f} {
		for i, row := range rows {
			p, err := model(i).Predict(row.Instance, o)
			if err != nil {
				return g, f, err
			}
			v.Labels, v.Scores = append(v.Labels, p.Complex), append(v.Scores, p.Score)
		}
	}
	return g, f, nil
}

// CrossValidation holds the scores of the raw training votes, each row judged
// without its word. They are means over several deals of the folds.
type CrossValidation struct {
	Repeats int     `json:"repeats"`
	LogLoss float64 `json:"log_loss"` // in nats a vote
	AUC     float64 `json:"auc"`
	G       float64 `json:"g"` // at the threshold for G
	F       float64 `json:"f"` // at the threshold for F
}

func (t *trainer) crossValidation(heldOut [][]float64, cutoffs Cutoffs) *CrossValidation {
	cv, n := &CrossValidation{Repeats: len(heldOut)}, float64(len(heldOut))
	for _, probabilities := range heldOut {
		var g, f metrics.Confusion
		for i, p := range probabilities {
			g.Add(t.rows[i], p >= cutoffs.G)
			f.Add(t.rows[i], p >= cutoffs.F)
		}
		cv.LogLoss += t.logLoss(probabilities) / n
		cv.AUC += metrics.AUC(t.rows, probabilities) / n
		cv.G += g.Scores().G / n
		cv.F += f.Scores().F / n
	}
	return cv
}

func (t *trainer) logLoss(probabilities []float64) float64 {
	var loss, votes float64
	for i, e := range t.examples {
		loss, votes = loss+e.votes*surprise(probabilities[i], e.hard/e.votes), votes+e.votes
	}
	return loss / votes
}

// surprise returns the mean log loss of p, over votes of which a share were for
// complex.
func surprise(p, share float64) float64 {
	p = min(max(p, 1e-12), 1-1e-12)
	return -share*math.Log(p) - (1-share)*math.Log1p(-p)
}

// A Bin compares held-out probabilities in one range with the votes.
type Bin struct {
	Below     float64 `json:"below"` // the top of the range
	Votes     int     `json:"votes"`
	Predicted float64 `json:"predicted"` // the mean probability
	Observed  float64 `json:"observed"`  // the share of votes for complex
}

func (t *trainer) calibration(probabilities []float64) []Bin {
	tops := []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1}
	bins := make([]Bin, len(tops))
	for i, e := range t.examples {
		k, _ := slices.BinarySearch(tops, probabilities[i])
		b := &bins[k]
		b.Votes, b.Predicted, b.Observed = b.Votes+int(e.votes), b.Predicted+e.votes*probabilities[i], b.Observed+e.hard
	}
	var used []Bin
	for k, b := range bins {
		if votes := float64(b.Votes); votes > 0 {
			used = append(used, Bin{tops[k], b.Votes, b.Predicted / votes, b.Observed / votes})
		}
	}
	return used
}
