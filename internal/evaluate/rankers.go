package evaluate

import (
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// RankerScores are those of one ranker: at ordering the gold candidates, as rank
// does, and at generating substitutes and ordering those, as simplify does.
type RankerScores struct {
	Name    string                `json:"name"`
	Ranking metrics.RankingScores `json:"ranking"`
	metrics.ListScores
}

func scoreRankers(b *bundle.Bundle, rows []gold.Row) ([]RankerScores, error) {
	res, err := b.RankerResources()
	if err != nil {
		return nil, err
	}
	generator := substitute.NewGenerator(res)
	var all []RankerScores
	for _, name := range bundle.Rankers() {
		if name == "frequency" && res.Corpora[train.SimpleCorpus] == nil {
			continue
		}
		ranker, err := b.Ranker(name)
		if err != nil {
			return nil, err
		}
		s := RankerScores{Name: name}
		if s.Ranking, err = rank.Evaluate(ranker, rows); err != nil {
			return nil, err
		}
		if best, ok := ranker.(*rank.Best); ok {
			s.ListScores, err = scoreSuggestions(best, rows)
		} else {
			s.ListScores, err = rank.EvaluateGenerated(ranker, generator, rows)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

func scoreSuggestions(best *rank.Best, rows []gold.Row) (metrics.ListScores, error) {
	lists := make([][]string, len(rows))
	for i, row := range rows {
		suggestions, err := best.Suggest(row.Instance)
		if err != nil {
			return metrics.ListScores{}, err
		}
		for _, s := range suggestions {
			lists[i] = append(lists[i], s.Text)
		}
	}
	return metrics.Lists(rows, lists), nil
}
