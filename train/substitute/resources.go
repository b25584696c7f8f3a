package substitute

import (
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/vectors"
)

// Resources are all that candidates and their features come from. Any may be
// absent. The embedded set's Vectors are outside ones, as they were given.
type Resources struct {
	train.Resources

	LanguageModels map[string]*lm.Model // by corpus
	Alignments     *align.Model
	Trained        *vectors.Vectors // from the corpora

	// Retrofitted is the outside vectors, or else the trained ones, fitted to
	// WordNet. It is absent without WordNet.
	Retrofitted *vectors.Vectors
}
