package dssm

// The graph scores one word's candidates at a time. Trigrams come in as rows of
// bucket numbers, padded with -1: a row for each candidate, and a row for each word
// of the sentence. The graph counts them into dense bags, so that all the rest is
// products of matrices, and none of the short cuts of towers.go is needed.

import (
	"slices"

	"github.com/lexmill/lexmill/internal/onnx"
	"github.com/lexmill/lexmill/train/gold"
)

// Run returns the inputs of the model's Graph for some candidates, and its scores.
// Given none, it generates them, and puts the word itself last.
func (m *Model) Run(in gold.Instance, candidates []string) (List, onnx.Run, error) {
	if len(candidates) == 0 {
		generated, err := m.generator.Candidates(in)
		if err != nil {
			return List{}, onnx.Run{}, err
		}
		candidates = slices.Concat(generated, []string{in.Word()})
	}
	l, err := m.measure(in, candidates)
	if err != nil {
		return List{}, onnx.Run{}, err
	}
	features := make([][]float32, len(candidates))
	for i, row := range l.Features {
		features[i] = onnx.Narrow(m.encoder.pick(row, nil))
	}
	inputs := map[string]any{"features": features, "word_features": [][]float32{onnx.Narrow(m.encoder.pick(l.Own, nil))}}
	if m.net.window != NoLetters {
		t := l.Tokens()
		words := slices.Concat(slices.Collect(slices.Chunk(t.Before, 1)), [][]string{t.Word}, slices.Collect(slices.Chunk(t.After, 1)))
		inputs["trigrams"], inputs["sentence_trigrams"], inputs["position"] = padded(t.Candidates), padded(words), []int{len(t.Before)}
	}
	return l, onnx.Run{Inputs: inputs, Outputs: map[string]any{"score": m.ScoreList(l)}}, nil
}

// padded returns the trigrams of each phrase, in rows of one length that is not 0.
func padded(phrases [][]string) [][]int {
	rows, width := make([][]int, len(phrases)), 1
	for i, words := range phrases {
		rows[i] = trigramRows(words...)
		width = max(width, len(rows[i]))
	}
	for i, row := range rows {
		rows[i] = append(row, slices.Repeat([]int{-1}, width-len(row))...)
	}
	return rows
}

// Graph returns the model as ONNX.
func (m *Model) Graph() *onnx.Graph {
	g := graph{Graph: onnx.New("dssm"), model: m}
	g.Note("features", m.encoder.names)
	g.Metadata["trigram.hash"], g.Metadata["trigram.boundary"] = trigramScheme, boundary
	g.Note("trigram.buckets", buckets)
	g.Note("trigram.window", m.net.window)

	candidates, width := onnx.Free("candidates"), onnx.Fixed(m.net.features)
	features := g.Input("features", onnx.Float, candidates, width)
	own := g.Input("word_features", onnx.Float, onnx.Fixed(1), width)
	var letters, ownLetters onnx.Value
	if m.net.window != NoLetters {
		letters = g.scaled(g.counts(g.Input("trigrams", onnx.Int64, candidates, onnx.Free("candidate_length"))), wordLength)
		ownLetters = g.readSentence()
	}
	substitute := g.tower(m.net.substitute.Values, letters, g.standardised(features, own))
	target := g.tower(m.net.target.Values, ownLetters, g.standardised(own, own))
	g.Output("score", g.Op("ReduceSum", g.Op("Mul", substitute, target), g.Ints(1), onnx.Int("keepdims", 0)), onnx.Float, candidates)
	return g.Graph
}

// A graph is a model's, under construction.
type graph struct {
	*onnx.Graph
	model *Model

	context onnx.Value // one bag, or for a convolution a bag for each word of the sentence
	isWord  onnx.Value // [words, 1]: true at the place that the candidates fill
}

func (g *graph) scalar(v float64) onnx.Value { return g.Floats([]float64{v}) }

// readSentence sets the context, and returns the bag of the word itself.
func (g *graph) readSentence() onnx.Value {
	counts := g.counts(g.Input("sentence_trigrams", onnx.Int64, onnx.Free("words"), onnx.Free("word_length")))
	position := g.Input("position", onnx.Int64, onnx.Fixed(1))
	zeros := g.Op("ConstantOfShape", g.height(counts))
	g.isWord = g.Cast(g.Op("Unsqueeze", g.Op("ScatterElements", zeros, position, g.Floats([]float64{1}, 1)), g.Ints(1)), onnx.Bool)
	context := counts
	if g.model.net.window == Bag {
		context = g.Op("ReduceSum", g.Op("Where", g.isWord, g.scalar(0), counts), g.Ints(0))
	}
	g.context = g.scaled(context, contextLength)
	return g.scaled(g.Op("Gather", counts, position), wordLength)
}

func (g *graph) height(matrix onnx.Value) onnx.Value {
	return g.Op("Shape", matrix, onnx.Int("end", 1))
}

// counts returns how often each row has each bucket. The padding, as an index from
// the end, is counted in a spare column.
func (g *graph) counts(trigrams onnx.Value) onnx.Value {
	zeros := g.Op("ConstantOfShape", g.Op("Concat", g.height(trigrams), g.Ints(buckets+1), onnx.Int("axis", 0)))
	ones := g.Op("Expand", g.scalar(1), g.Op("Shape", trigrams))
	counts := g.Op("ScatterElements", zeros, trigrams, ones, onnx.Int("axis", 1), onnx.String("reduction", "add"))
	return g.Op("Slice", counts, g.Ints(0), g.Ints(buckets), g.Ints(1))
}

// scaled gives each row a Euclidean length, unless it is all zeros.
func (g *graph) scaled(rows onnx.Value, length float64) onnx.Value {
	norms := g.Op("Sqrt", g.Op("Add", g.Op("ReduceSumSquare", rows, onnx.Axes(1)), g.scalar(1e-12)))
	return g.Op("Mul", rows, g.Op("Div", g.scalar(length), norms))
}

// standardised applies the model's scaling.
func (g *graph) standardised(features, own onnx.Value) onnx.Value {
	s := g.model.encoder.Scaling
	relative := make([]float64, len(s.names))
	for j := range relative {
		if s.relative[j] {
			relative[j] = 1
		}
	}
	vector := func(values []float64) onnx.Value { return g.Floats(values, len(values)) }
	raw := g.Op("Sub", features, g.Op("Mul", own, vector(relative)))
	return g.Op("Mul", g.Op("Sub", raw, vector(s.scaler.Mean)), vector(s.scaler.Factor))
}

// tower returns a vector of length 1 for each term.
func (g *graph) tower(weights []float64, letters, features onnx.Value) onnx.Value {
	net := g.model.net
	take := func(rows int) onnx.Value { // in the order that towers.go gives
		matrix := g.Floats(weights[:rows*net.hidden], rows, net.hidden)
		weights = weights[rows*net.hidden:]
		return matrix
	}
	blocks := make([]onnx.Value, net.window)
	for k := range blocks {
		blocks[k] = take(net.buckets)
	}
	z := g.Op("Add", g.Op("MatMul", features, take(net.features)), take(1))
	switch net.window {
	case Bag:
		z = g.Op("Add", z, g.Op("MatMul", g.Op("Add", letters, g.context), blocks[0]))
	case Convolution:
		z = g.Op("Add", z, g.Op("MatMul", g.convolution(letters, blocks), take(net.hidden)))
	}
	return g.scaled(g.Op("Tanh", z), 1)
}

// convolution reads the whole sentence for each term, and pools its windows.
func (g *graph) convolution(letters onnx.Value, blocks []onnx.Value) onnx.Value {
	var shifted []onnx.Argument // each is [terms, windows, units]
	for k, block := range blocks {
		terms := g.Op("Unsqueeze", g.Op("MatMul", letters, block), g.Ints(1))
		words := g.Op("Where", g.isWord, terms, g.Op("MatMul", g.context, block))
		shifted = append(shifted, g.Op("Pad", words, g.Ints(0, int64(len(blocks)-1-k), 0, 0, int64(k), 0)))
	}
	return g.Op("Tanh", g.Op("ReduceMax", g.Op("Sum", shifted...), onnx.Axes(1), onnx.Int("keepdims", 0)))
}
