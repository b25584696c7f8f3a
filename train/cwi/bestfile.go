package cwi

import (
	"errors"
	"io"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/internal/modelfile"
)

// The version of bestFile rises when a feature keeps its name and changes its meaning,
// or an earlier release would pass over something that alters a score. A model of
// version 1 has no levels, and judges a word by its own form alone.
var bestFile = modelfile.JSON{
	Format:   modelfile.Format{Name: "lexmill-cwi-best", Version: 2, Noun: "complex-word model"},
	Checksum: modelfile.SHA256,
	Key:      "model",
}

type savedBest struct {
	Features []string `json:"features"`
	weights
	Tables features.Tables `json:"tables"`
}

// Save writes the model, without its resources.
func (b *Best) Save(w io.Writer) error {
	return bestFile.Save(w, savedBest{b.extractor.Names(), b.weights, b.extractor.Tables})
}

// LoadBest reads what [Best.Save] wrote. res must hold the resources that the
// model was trained on, and may hold more.
func LoadBest(data []byte, res train.Resources) (*Best, error) {
	var saved savedBest
	version, err := bestFile.Load(data, &saved)
	if err != nil {
		return nil, err
	}
	e, err := features.Open(res, saved.Tables, saved.Features)
	if err != nil {
		return nil, err
	}
	if c := saved.Cutoffs; saved.Linear == nil || min(c.G, c.F) <= 0 || max(c.G, c.F) >= 1 {
		return nil, bestFile.Damaged("it needs weights, and thresholds between 0 and 1")
	}
	if saved.Exempt < 0 || saved.Exempt >= 1 {
		return nil, bestFile.Damaged("the exemption of names must be from 0 to below 1")
	}
	if err := errors.Join(saved.Linear.Validate(len(saved.Features)), saved.Levels.validate(e)); err != nil {
		return nil, bestFile.Damaged("%w", err)
	}
	b := newBest(saved.weights, e)
	if version == 1 {
		b.forms = func(token string) []form { return []form{{key: token}} }
	}
	return b, nil
}
