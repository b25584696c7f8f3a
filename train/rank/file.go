package rank

// A model file is one JSON object: "format", "version", "crc32c" and "models".
// The checksum is of the bytes of "models", as they stand in the file.

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/lexmill/lexmill/train/substitute"
)

// Failures of Load that a caller may act on.
var (
	// ErrDamaged means that the file is not a ranker, or no longer a whole one.
	ErrDamaged = errors.New("not a lexmill ranker, or a damaged one")
	// ErrVersion means that another release of lexmill wrote the ranker.
	ErrVersion = errors.New("written by another release of lexmill; train it again")
)

const (
	format = "lexmill ranker"
	// version rises with a change to the layout, or to what a feature measures.
	version = 2
)

type file struct {
	Format   string          `json:"format"`
	Version  int             `json:"version"`
	Checksum uint32          `json:"crc32c"`
	Models   json.RawMessage `json:"models"`
}

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

// Save writes the ranker. The same ranker gives the same bytes.
func (b *Best) Save(w io.Writer) error {
	data, err := json.Marshal(b.models)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(file{format, version, checksum(data), data})
}

// Load reads what Save wrote. The generator must have the resources that the
// ranker was trained on.
func Load(data []byte, g *substitute.Generator) (*Best, error) {
	var f file
	if json.Unmarshal(data, &f) != nil || f.Format != format {
		return nil, ErrDamaged
	}
	if f.Version != version {
		return nil, ErrVersion
	}
	b := &Best{generator: g}
	m := &b.models
	if checksum(f.Models) != f.Checksum || json.Unmarshal(f.Models, m) != nil {
		return nil, ErrDamaged
	}
	width := len(m.Features)
	if err := errors.Join(m.Generated.validate(width), m.Given.validate(width), m.Calibration.Validate(len(standing(0, 0)))); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	names, next := g.Names(), 0
	for _, name := range m.Features {
		i := slices.Index(names[next:], name)
		if i < 0 {
			return nil, fmt.Errorf("the ranker needs the feature %.60q, which these resources do not give; train it again on them", name)
		}
		b.columns, next = append(b.columns, next+i), next+i+1
	}
	return b, nil
}
