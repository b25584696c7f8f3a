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
	model, err := b.Rule()
	if err != nil {
		return nil, err
	}
	s := ModelScores{Name: "rule"}
	if s.G, err = score(model, cwi.G, set); err != nil {
		return nil, err
	}
	s.F, err = score(model, cwi.F, set)
	return []ModelScores{s}, err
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
