package cwi

// Both models export to graphs of one form: a row of numbers for each word goes in,
// and its score and labels come out. The arithmetic is in 64 bits, as it is here.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/onnx"
	"github.com/lexmill/lexmill/train/gold"
)

// A Portable model can be run by other programs. A [Rule] and a [Best] are, until
// they are adapted to a reader.
type Portable interface {
	Model
	// Graph returns the model as ONNX.
	Graph() (*onnx.Graph, error)
	// Columns names the numbers of a Row. The graph takes the first so many.
	Columns() (names []string, inputs int)
	// Row describes a word, or the word of a phrase that decides its score.
	Row(text string) ([]float32, error)
}

// Run returns the inputs of a model's graph for an instance, and the model's outputs.
func Run(m Portable, in gold.Instance) (onnx.Run, error) {
	row, err := m.Row(in.Word())
	if err != nil {
		return onnx.Run{}, err
	}
	_, inputs := m.Columns()
	run := onnx.Run{Inputs: map[string]any{"features": [][]float32{row[:inputs]}}, Outputs: map[string]any{}}
	for _, o := range []Objective{G, F} {
		p, err := m.Predict(in, o)
		if err != nil {
			return onnx.Run{}, err
		}
		run.Outputs["score"], run.Outputs["complex_"+string(o)] = []float64{p.Score}, []bool{p.Complex}
	}
	return run, nil
}

// unknownWord stands for any that a table of words lacks. It is an invented one,
// of an ordinary length and spelling.
const unknownWord = "tralmudin"

// begin starts a graph, and returns its input with each NaN replaced by the number
// of an unknown word.
func begin(name string, m Portable) (*onnx.Graph, onnx.Value, error) {
	row, err := m.Row(unknownWord)
	if err != nil {
		return nil, "", err
	}
	names, n := m.Columns()
	unknown := make([]float64, n)
	for i := range unknown {
		unknown[i] = float64(row[i])
	}
	g := onnx.New(name)
	g.Note("features", names[:n])
	x := g.Input("features", onnx.Float, onnx.Free("words"), onnx.Fixed(n))
	return g, g.Cast(g.Op("Where", g.Op("IsNaN", x), g.Floats(unknown, n), x), onnx.Double), nil
}

func finish(g *onnx.Graph, score, complexG, complexF onnx.Value) *onnx.Graph {
	words := onnx.Free("words")
	g.Output("score", score, onnx.Float, words)
	g.Output("complex_g", complexG, onnx.Bool, words)
	g.Output("complex_f", complexF, onnx.Bool, words)
	return g
}

// column returns column i of x, as a vector.
func column(g *onnx.Graph, x onnx.Value, i int) onnx.Value {
	return g.Op("Squeeze", g.Op("Gather", x, g.Ints(int64(i)), onnx.Int("axis", 1)), g.Ints(1))
}

// Columns implements Portable.
func (r *Rule) Columns() (names []string, inputs int) { return []string{"corpus.simple.df"}, 1 }

// Row implements Portable.
func (r *Rule) Row(text string) ([]float32, error) {
	df, err := documents(r.Counts, text)
	return []float32{float32(df)}, err
}

// Graph implements Portable.
func (r *Rule) Graph() (*onnx.Graph, error) {
	const exact = 1 << 24 // a float32 holds every whole number up to here
	if most := max(r.Thresholds.G, r.Thresholds.F); most >= exact {
		return nil, fmt.Errorf("the rule's threshold of %d documents is too high to export: the limit is %d", most, exact-1)
	}
	g, x, err := begin("rule", r)
	if err != nil {
		return nil, err
	}
	g.Note("thresholds", r.Thresholds)
	df, one := column(g, x, 0), g.Scalar(1)
	atMost := func(threshold uint64) onnx.Value { return g.Op("LessOrEqual", df, g.Scalar(float64(threshold))) }
	score := g.Op("Div", one, g.Op("Add", one, g.Op("Log", g.Op("Add", one, df))))
	return finish(g, score, atMost(r.Thresholds.G), atMost(r.Thresholds.F)), nil
}

// Columns implements Portable. The features are those of a word's easiest form, and
// memory is all that its votes and its level add to their log-odds. The last is not an
// input: it takes the place of name_share when a word that was described in lower
// case is met with a capital.
func (b *Best) Columns() (names []string, inputs int) {
	names = append(b.extractor.Names(), "memory", "name_share", "name_share_if_capitalised")
	return names, len(names) - 1
}

// Row implements Portable.
func (b *Best) Row(text string) ([]float32, error) {
	j, s, err := b.hardest(text)
	if err != nil {
		return nil, err
	}
	capitalised := s.described[0].Capitalised
	return onnx.Narrow(append(s.described[s.form].Values, s.correction(), nameShare(j.word, capitalised), nameShare(strings.ToUpper(j.word), capitalised))), nil
}

// Graph implements Portable.
func (b *Best) Graph() (*onnx.Graph, error) {
	g, x, err := begin("best", b)
	if err != nil {
		return nil, err
	}
	g.Note("thresholds", b.Cutoffs)
	weights := slices.Concat(b.Linear.Weights, []float64{1, 0}) // of memory and name_share
	logOdds := g.Op("Add", g.Op("MatMul", x, g.Doubles(weights, len(weights))), g.Scalar(b.Linear.Bias))
	ordinary := g.Op("Sub", g.Scalar(1), g.Op("Mul", g.Scalar(b.Exempt), column(g, x, len(weights)-1)))
	p := g.Op("Mul", ordinary, g.Op("Sigmoid", logOdds))
	atLeast := func(cutoff float64) onnx.Value { return g.Op("GreaterOrEqual", p, g.Scalar(cutoff)) }
	return finish(g, p, atLeast(b.Cutoffs.G), atLeast(b.Cutoffs.F)), nil
}
