package bundle

import (
	"bytes"

	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/substitute"
	"github.com/lexmill/lexmill/train/vectors"
)

// The files of the resources that a build learns from its corpora.
const (
	TrainedVectorsFile = "vectors/trained" + packedSuffix
	RetrofittedFile    = "vectors/retrofitted" + packedSuffix
	AlignmentsFile     = "align/words" + packedSuffix
	ExamplesFile       = "align/examples.jsonl.zst"
	GuardedFile        = "lm/guarded.txt"
)

// LanguageModelFile returns the file of a corpus's language model.
func LanguageModelFile(corpus string) string { return "lm/" + corpus + packedSuffix }

func learntKinds() []packedKind {
	return []packedKind{
		{"trained vectors", TrainedVectorsFile, into(vectors.Load, func(r *substitute.Resources, _ string, v *vectors.Vectors) { r.Trained = v })},
		{"", RetrofittedFile, into(vectors.Load, func(r *substitute.Resources, _ string, v *vectors.Vectors) { r.Retrofitted = v })},
		{"language models", LanguageModelFile("*"), into(lm.Load, func(r *substitute.Resources, corpus string, m *lm.Model) { r.LanguageModels[corpus] = m })},
		{"aligned sentences", AlignmentsFile, into(align.Load, func(r *substitute.Resources, _ string, m *align.Model) { r.Alignments = m })},
	}
}

// Vectors reads one file of vectors, without the other resources.
func (b *Bundle) Vectors(file string) (*vectors.Vectors, error) {
	return load(b, file, "vectors", vectors.Load)
}

// LanguageModel reads one corpus's language model, without the other resources. It
// returns nil if the bundle has none.
func (b *Bundle) LanguageModel(corpus string) (*lm.Model, error) {
	return loadIfAny(b, LanguageModelFile(corpus), lm.Load)
}

// Guarded returns the fingerprints of the gold sentences whose near-duplicates were
// kept out of the learnt resources.
func (b *Bundle) Guarded() ([]string, error) { return loadIfAny(b, GuardedFile, parseFingerprints) }

// Examples returns the bundle's sample of aligned sentences, if it has one.
func (b *Bundle) Examples() ([]align.Example, error) {
	return loadIfAny(b, ExamplesFile, func(data []byte) ([]align.Example, error) { return align.ReadExamples(bytes.NewReader(data)) })
}
