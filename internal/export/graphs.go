package export

import (
	"fmt"
	"io"
	"maps"
	"strconv"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/onnx"
	"github.com/lexmill/lexmill/train/cwi"
)

// version rises when an export's inputs, outputs or metadata change their meaning.
const version = 1

// ModelDigest identifies a trained model, so that its export is not given the inputs of
// another. It is the SHA-256 of the model's file in the bundle. model is "dssm",
// "ranker", or "best", "rule", or "" for the best there is.
func ModelDigest(b *bundle.Bundle, model string) string {
	files := map[string]string{"best": bundle.BestFile, "rule": bundle.RuleFile, "dssm": bundle.DSSMFile, "ranker": bundle.RankerFile}
	return b.SHA256(files[b.CWIName(model)])
}

// about returns the metadata that every export has.
func about(b *bundle.Bundle, model string) map[string]string {
	return map[string]string{
		"model_sha256":      ModelDigest(b, model),
		"export_version":    strconv.Itoa(version),
		"tokeniser_version": strconv.Itoa(b.Manifest.Tokeniser),
	}
}

func write(w io.Writer, g *onnx.Graph, about map[string]string) error {
	maps.Copy(g.Metadata, about)
	return g.Write(w)
}

// writeCWI writes a model of complex words as ONNX. model is "best", "rule", or "" for
// the best that the bundle has.
func writeCWI(w io.Writer, b *bundle.Bundle, model string) error {
	m, err := portable(b, model)
	if err != nil {
		return err
	}
	g, err := m.Graph()
	if err != nil {
		return err
	}
	return write(w, g, about(b, model))
}

func portable(b *bundle.Bundle, name string) (cwi.Portable, error) {
	m, err := b.CWI(name)
	if err != nil {
		return nil, err
	}
	p, ok := m.(cwi.Portable)
	if !ok {
		return nil, fmt.Errorf("the model %s cannot be exported", name)
	}
	return p, nil
}

// writeDSSM writes the DSSM as ONNX.
func writeDSSM(w io.Writer, b *bundle.Bundle) error {
	m, err := b.DSSM()
	if err != nil {
		return err
	}
	return write(w, m.Graph(), about(b, "dssm"))
}

// writeDSSMWeights writes the DSSM as safetensors, whose metadata says how to use them.
func writeDSSMWeights(w io.Writer, b *bundle.Bundle) error {
	m, err := b.DSSM()
	if err != nil {
		return err
	}
	return m.SaveExplained(w, about(b, "dssm"))
}

// writeRanker writes the default ranker as ONNX.
func writeRanker(w io.Writer, b *bundle.Bundle) error {
	m, err := b.BestRanker()
	if err != nil {
		return err
	}
	return write(w, m.Graph(), about(b, "ranker"))
}

// A WordTable gives the inputs of a model of complex words, for any word. It is
// safe for concurrent use, until its bundle is closed.
type WordTable struct {
	// Columns are those that the ONNX file lists as its features, in order. The
	// model best has one more, name_share_if_capitalised.
	Columns []string
	// Row returns a finite number for each column.
	Row func(word string) ([]float32, error)
}

// WordFeatures returns the table of a model that is "best", "rule", or "" for the best there is.
func WordFeatures(b *bundle.Bundle, model string) (WordTable, error) {
	m, err := portable(b, model)
	if err != nil {
		return WordTable{}, err
	}
	columns, _ := m.Columns()
	return WordTable{columns, m.Row}, nil
}
