package rank

import (
	"errors"
	"io"

	"github.com/lexmill/lexmill/train/internal/modelfile"
	"github.com/lexmill/lexmill/train/substitute"
)

var file = modelfile.JSON{
	Format:   modelfile.Format{Name: "lexmill ranker", Version: 1, Noun: "ranker"},
	Checksum: modelfile.CRC32C,
	Key:      "models",
}

// Save writes the ranker. The same ranker gives the same bytes.
func (b *Best) Save(w io.Writer) error { return file.Save(w, b.models) }

// Load reads what Save wrote. The generator must have the resources that the
// ranker was trained on.
func Load(data []byte, g *substitute.Generator) (*Best, error) {
	var m models
	if _, err := file.Load(data, &m); err != nil {
		return nil, err
	}
	width := len(m.Features)
	if err := errors.Join(m.Generated.validate(width), m.Given.validate(width), m.Calibration.Validate(len(standing(0, 0)))); err != nil {
		return nil, file.Damaged("%w", err)
	}
	columns, err := file.Columns(m.Features, g.Names())
	if err != nil {
		return nil, err
	}
	return &Best{generator: g, columns: columns, models: m}, nil
}
