// Package substitute proposes substitutes for a word in its sentence, and
// measures them for the rankers.
package substitute

import (
	"github.com/lexmill/lexmill/internal/train/align"
	"github.com/lexmill/lexmill/internal/train/lm"
	"github.com/lexmill/lexmill/internal/train/resource"
	"github.com/lexmill/lexmill/internal/train/vectors"
)

// Resources are all that candidates and their features come from. Any may be
// absent. The embedded set's Vectors are outside ones, as they were given.
type Resources struct {
	resource.Set

	LanguageModels map[string]*lm.Model // by corpus
	Alignments     *align.Model
	Trained        *vectors.Vectors // from the corpora

	// Retrofitted is the outside vectors, or else the trained ones, fitted to
	// WordNet. It is absent without WordNet.
	Retrofitted *vectors.Vectors
}
