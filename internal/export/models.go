package export

import (
	"context"
	"fmt"
	"maps"
	"strconv"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/onnx"
	"github.com/lexmill/lexmill/train/cwi"
)

// modelFormat rises when an export's inputs, outputs or metadata change their meaning.
const modelFormat = 1

// modelDigest identifies a trained model, so that its export is not given the inputs of
// another. It is the SHA-256 of the model's file in the bundle. model is "dssm",
// "ranker", or "best", "rule", or "" for the best there is.
func modelDigest(b *bundle.Bundle, model string) string {
	files := map[string]string{"best": bundle.BestFile, "rule": bundle.RuleFile, "dssm": bundle.DSSMFile, "ranker": bundle.RankerFile}
	return b.SHA256(files[b.CWIName(model)])
}

// about returns the metadata that the export of every model has.
func (j *job) about(model string) map[string]string {
	return map[string]string{
		"model_sha256":      modelDigest(j.from.Bundle, model),
		"export_version":    strconv.Itoa(modelFormat),
		"tokeniser_version": strconv.Itoa(j.from.Bundle.Manifest.Tokeniser),
	}
}

func (j *job) writeGraph(g *onnx.Graph, model string) error {
	maps.Copy(g.Metadata, j.about(model))
	return g.Write(j.out)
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

func (j *job) cwi(context.Context) error {
	j.Model = j.from.Bundle.CWIName(j.Model)
	m, err := portable(j.from.Bundle, j.Model)
	if err != nil {
		return err
	}
	g, err := m.Graph()
	if err != nil {
		return err
	}
	j.note("model", "%s, of complex words", j.Model)
	return j.writeGraph(g, j.Model)
}

func (j *job) dssm(context.Context) error {
	m, err := j.from.Bundle.DSSM()
	if err != nil {
		return err
	}
	j.note("model", "the paper's ranker")
	if j.Format == Safetensors {
		return m.SaveExplained(j.out, j.about("dssm"))
	}
	return j.writeGraph(m.Graph(), "dssm")
}

func (j *job) ranker(context.Context) error {
	m, err := j.from.Bundle.BestRanker()
	if err != nil {
		return err
	}
	j.note("model", "the default ranker")
	return j.writeGraph(m.Graph(), "ranker")
}

// features writes the inputs of a model of complex words for each word of the corpus:
// those that its graph lists, in order, and for the model best name_share_if_capitalised.
func (j *job) features(ctx context.Context) error {
	j.Model = j.from.Bundle.CWIName(j.Model)
	m, err := portable(j.from.Bundle, j.Model)
	if err != nil {
		return err
	}
	names, _ := m.Columns()
	j.Summary.Add("model", "%s, of complex words: %d columns", j.Model, len(names))
	columns := []column{{"word", text}}
	for _, name := range names {
		columns = append(columns, column{name, single})
	}
	t, row := j.table(columns), make([]cell, len(columns))
	for w, err := range j.words(ctx) {
		if err != nil {
			return err
		}
		values, err := m.Row(w.Word)
		if err != nil {
			return err
		}
		row[0].text = w.Word
		for i, x := range values {
			row[i+1].float = float64(x)
		}
		if err := t.add(row); err != nil {
			return err
		}
	}
	return t.finish()
}
