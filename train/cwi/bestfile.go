package cwi

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
)

// The file of a Best is one JSON object, in which sha256 is the digest of the
// bytes of model:
//
//	{"format": "lexmill-cwi-best", "version": 2, "sha256": "…", "model": {…}}
//
// The version rises when a feature keeps its name and changes its meaning, or
// an earlier release would pass over something that alters a score. A model of
// version 1 has no levels, and judges a word by its own form alone.
const (
	bestFormat  = "lexmill-cwi-best"
	bestVersion = 2
)

type bestFile struct {
	fileHeader
	SHA256 string          `json:"sha256"`
	Model  json.RawMessage `json:"model"`
}

type savedBest struct {
	Features []string `json:"features"`
	weights
	Tables features.Tables `json:"tables"`
}

// Save writes the model, without its resources.
func (b *Best) Save(w io.Writer) error {
	model, err := json.Marshal(savedBest{b.extractor.Names(), b.weights, b.extractor.Tables})
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(bestFile{fileHeader{bestFormat, bestVersion}, digest(model), model})
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// LoadBest reads what [Best.Save] wrote. res must hold the resources that the
// model was trained on, and may hold more.
func LoadBest(data []byte, res train.Resources) (*Best, error) {
	var file bestFile
	switch err := json.Unmarshal(data, &file); {
	case file.Format == bestFormat && file.Version > bestVersion:
		return nil, fmt.Errorf("%w: the model has version %d, and this release reads %d", store.ErrNewer, file.Version, bestVersion)
	case err != nil:
		return nil, fmt.Errorf("not a complex-word model, or a damaged one: %w", err)
	case file.Format != bestFormat || file.Version < 1:
		return nil, errors.New("not the complex-word model best")
	case file.SHA256 != digest(file.Model):
		return nil, errors.New("damaged model: its SHA-256 does not match")
	}
	var saved savedBest
	if err := json.Unmarshal(file.Model, &saved); err != nil {
		return nil, fmt.Errorf("damaged model: %w", err)
	}
	e, err := features.Open(res, saved.Tables, saved.Features)
	if err != nil {
		return nil, err
	}
	if c := saved.Cutoffs; saved.Linear == nil || min(c.G, c.F) <= 0 || max(c.G, c.F) >= 1 {
		return nil, errors.New("damaged model: it needs weights, and thresholds between 0 and 1")
	}
	if saved.Exempt < 0 || saved.Exempt >= 1 {
		return nil, errors.New("damaged model: the exemption of names must be from 0 to below 1")
	}
	if err := errors.Join(saved.Linear.Validate(len(saved.Features)), saved.Levels.validate(e)); err != nil {
		return nil, fmt.Errorf("damaged model: %w", err)
	}
	b := newBest(saved.weights, e)
	if file.Version == 1 {
		b.forms = func(token string) []form { return []form{{key: token}} }
	}
	return b, nil
}
