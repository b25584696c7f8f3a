package evaluate

import (
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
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
	all := make([]ModelScores, len(names))
	for i, name := range names {
		model, err := b.CWI(name)
		if err != nil {
			return nil, err
		}
		all[i].Name = name
		if all[i].G, err = score(model, cwi.G, set); err != nil {
			return nil, err
		}
		if all[i].F, err = score(model, cwi.F, set); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func score(model cwi.Model, o cwi.Objective, set *gold.Set) (metrics.ComplexityScores, error) {
	var v gold.Verdicts
	for _, row := range set.Rows {
		p, err := model.Predict(row.Instance, o)
		if err != nil {
			return metrics.ComplexityScores{}, err
		}
		v.Labels, v.Scores = append(v.Labels, p.Complex), append(v.Scores, p.Score)
	}
	return metrics.Complexity(set, v), nil
}
