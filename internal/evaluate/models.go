package evaluate

import (
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/metrics"
)

// ModelScores are those of one model of complex words, under each objective.
type ModelScores struct {
	Name string                   `json:"name"`
	G    metrics.ComplexityScores `json:"objective_g"`
	F    metrics.ComplexityScores `json:"objective_f"`
}

func scoreModels(b *bundle.Bundle, set *gold.Set) ([]ModelScores, error) {
	names := b.CWIModels()
	if len(names) == 0 {
		names = []string{"rule"} // whose absence the bundle explains
	}
	var all []ModelScores
	for _, name := range names {
		model, err := b.CWI(name)
		if err != nil {
			return nil, err
		}
		a, err := cwi.Assess(model, set)
		if err != nil {
			return nil, err
		}
		all = append(all, ModelScores{name, a.G, a.F})
	}
	return all, nil
}

// trainedRows counts the rows whose sentences the models of complex words learnt
// from. They are scored with the rest, so that results match published ones.
func trainedRows(b *bundle.Bundle, rows []gold.Row) (int, error) {
	seen, err := b.CWITrainedOn()
	return len(rows) - len(heldout.Unseen(rows, seen)), err
}
