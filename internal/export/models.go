package export

import (
	"context"
)

func (j *job) cwi() error {
	j.Model = j.from.Bundle.CWIName(j.Model)
	j.note("model", "%s, of complex words", j.Model)
	return writeCWI(j.out, j.from.Bundle, j.Model)
}

func (j *job) dssm() error {
	j.note("model", "the paper's ranker")
	if j.Format == Safetensors {
		return writeDSSMWeights(j.out, j.from.Bundle)
	}
	return writeDSSM(j.out, j.from.Bundle)
}

func (j *job) ranker() error {
	j.note("model", "the default ranker")
	return writeRanker(j.out, j.from.Bundle)
}

// features writes the inputs of a model of complex words for each word of the corpus.
func (j *job) features(ctx context.Context) error {
	j.Model = j.from.Bundle.CWIName(j.Model)
	inputs, err := WordFeatures(j.from.Bundle, j.Model)
	if err != nil {
		return err
	}
	j.Summary.Add("model", "%s, of complex words: %d columns", j.Model, len(inputs.Columns))
	columns := []column{{"word", text}}
	for _, name := range inputs.Columns {
		columns = append(columns, column{name, single})
	}
	t, row := j.table(columns), make([]cell, len(columns))
	for w, err := range j.words(ctx) {
		if err != nil {
			return err
		}
		values, err := inputs.Row(w.Word)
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
