package bundle

import (
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/vectors"
)

// Vectors reads one file of vectors, without the other resources.
func (b *Bundle) Vectors(file string) (*vectors.Vectors, error) {
	return load(b, file, "vectors", vectors.Load)
}

// LanguageModel reads one corpus's language model, without the other resources. It
// returns nil if the bundle has none.
func (b *Bundle) LanguageModel(corpus string) (*lm.Model, error) {
	if !b.Has(LanguageModelFile(corpus)) {
		return nil, nil
	}
	return load(b, LanguageModelFile(corpus), "", lm.Load)
}
