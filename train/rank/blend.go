package rank

import (
	"context"
	"errors"

	"github.com/lexmill/lexmill/train/learn"
)

// A blend scores by the mean of its members.
type blend []member

// A member is one fitted model, of one of two kinds.
type member struct {
	Name    string          `json:"name"`
	Network *network        `json:"network,omitempty"`
	Trees   *learn.Ensemble `json:"trees,omitempty"`
}

func (m member) model() learn.Model {
	if m.Network != nil {
		return m.Network
	}
	return m.Trees
}

func (b blend) scores(rows [][]float64) []float64 {
	scores := make([]float64, len(rows))
	for _, m := range b {
		model := m.model()
		for i, x := range rows {
			scores[i] += model.Score(x) / float64(len(b))
		}
	}
	return scores
}

func (b blend) validate(features int) error {
	if len(b) == 0 {
		return errors.New("a blend is empty")
	}
	var errs []error
	for _, m := range b {
		if m.Network != nil {
			errs = append(errs, m.Network.Validate(features))
		} else {
			errs = append(errs, m.Trees.Validate(features))
		}
	}
	return errors.Join(errs...)
}

// A learner is a way to fit a member.
type learner struct {
	name string
	fit  func(ctx context.Context, lists []list, width int, seed uint64) (member, error)
}

func (s listwise) learner(name string) learner {
	return learner{name, func(ctx context.Context, lists []list, width int, seed uint64) (member, error) {
		n, err := s.fit(ctx, lists, width, seed)
		return member{Name: name, Network: n}, err
	}}
}

func boosting(s learn.HistBoosting) learner {
	return learner{"trees", func(ctx context.Context, lists []list, _ int, seed uint64) (member, error) {
		sized := s
		sized.Seed, sized.Trees = seed, min(s.Trees, 10+len(lists)/5) // few rows support few trees
		trees, err := sized.Fit(ctx, pointwise(lists))
		return member{Name: "trees", Trees: trees}, err
	}}
}

// The settings were chosen by cross-validation on LexMTurk.

func generatedLearners() []learner {
	return []learner{
		listwise{epochs: 3, rate: 0.01, decay: 0.05, pointwise: 0.3}.learner("linear"),
		listwise{units: 12, epochs: 3, rate: 0.01, decay: 0.1, dropout: 0.1, pointwise: 0.3}.learner("network"),
		boosting(learn.HistBoosting{Trees: 150, Depth: 5, Rate: 0.07, MinLeaf: 60, L2: 20, RowShare: 0.33, ColumnShare: 0.12}),
	}
}

func givenLearners() []learner {
	return []learner{
		listwise{epochs: 10, rate: 0.01, decay: 0.05, pointwise: 0.1}.learner("linear"),
		listwise{units: 12, epochs: 10, rate: 0.01, decay: 0.1, dropout: 0.1, pointwise: 0.1}.learner("network"),
	}
}
