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

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/substitute"
)

var errDamaged = errors.New("not a lexmill ranker, or a damaged one")

const (
	format = "lexmill ranker"
	// version rises with a change to the layout. Features are found by name, so
	// one that comes to measure something else needs a new name.
	version = 1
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
	switch err := json.Unmarshal(data, &f); {
	case f.Format == format && f.Version > version: // whose other fields may not fit
		return nil, fmt.Errorf("%w: the ranker has version %d, and this release reads %d", store.ErrNewer, f.Version, version)
	case err != nil || f.Format != format || f.Version < 1:
		return nil, errDamaged
	}
	b := &Best{generator: g}
	m := &b.models
	if checksum(f.Models) != f.Checksum || json.Unmarshal(f.Models, m) != nil {
		return nil, errDamaged
	}
	width := len(m.Features)
	if err := errors.Join(m.Generated.validate(width), m.Given.validate(width), m.Calibration.Validate(len(standing(0, 0)))); err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	names := g.Names()
	for _, name := range m.Features {
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("the ranker needs the feature %.60q, which these resources do not give; train it again on them", name)
		}
		b.columns = append(b.columns, i)
	}
	return b, nil
}
