package export

// A model is already in backoff form, so its numbers are ARPA's, bit for bit. Only
// the order of the lines differs: it sorts n-grams by their last token, whereas
// some readers, such as IRSTLM, need those of one history together, in the order
// of the unigrams. Sorting by the last token is the first pass of a radix sort,
// and inReadingOrder makes the others.

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/lm"
)

func (j *job) languageModel(ctx context.Context) error {
	m, origin, err := j.findLanguageModel(ctx)
	if err != nil {
		return err
	}
	total := 0
	for n := range m.Order() {
		total += m.Len(n + 1)
	}
	j.note("model", "of corpus %s, %s: %s n-grams up to order %d", j.Corpus, origin, summary.Number(total), m.Order())
	return writeARPA(ctx, j.out, m)
}

// findLanguageModel returns the ranker's model, or else one of the corpus's counts.
func (j *job) findLanguageModel(ctx context.Context) (m *lm.Model, origin string, err error) {
	if b := j.from.Bundle; b != nil {
		if m, err = b.LanguageModel(j.Corpus); m != nil || err != nil {
			return m, "as the ranker has it", err
		}
	}
	if len(j.corpus.Info().Orders) < 2 {
		return nil, "", absent{fmt.Sprintf("corpus %q was counted without bigrams, which a language model needs", j.Corpus)}
	}
	var file bytes.Buffer
	if _, err := lm.Build(ctx, &file, j.corpus, nil, lm.Options{}); err != nil {
		return nil, "", err
	}
	m, err = lm.Load(file.Bytes())
	return m, "estimated from its counts", err
}

func writeARPA(ctx context.Context, w io.Writer, m *lm.Model) error {
	highest := m.Order()
	for highest > 2 && m.Len(highest) == 0 { // which pruning can leave, and readers refuse
		highest--
	}
	out := bufio.NewWriterSize(w, bufferSize)
	fmt.Fprintln(out, `\data\`)
	for n := 1; n <= highest; n++ {
		fmt.Fprintf(out, "ngram %d=%d\n", n, m.Len(n))
	}
	words, ids := make([]string, 0, m.Len(1)), make(map[string]uint32, m.Len(1))
	for g := range m.NGrams(1) {
		words, ids[g.Tokens[0]] = append(words, g.Tokens[0]), uint32(len(words))
	}
	var line []byte
	for n := 1; n <= highest; n++ {
		fmt.Fprintf(out, "\n\\%d-grams:\n", n)
		tokens, weights := make([]uint32, 0, n*m.Len(n)), make([][2]float32, 0, m.Len(n))
		for g := range m.NGrams(n) {
			if err := ctx.Err(); err != nil {
				return err
			}
			for _, token := range g.Tokens {
				tokens = append(tokens, ids[token])
			}
			weights = append(weights, [2]float32{g.LogProb, g.Backoff})
		}
		for _, i := range inReadingOrder(tokens, n, len(words)) {
			if err := ctx.Err(); err != nil {
				return err
			}
			line = strconv.AppendFloat(line[:0], float64(weights[i][0]), 'f', -1, 32)
			separator := byte('\t')
			for _, id := range tokens[int(i)*n:][:n] {
				line, separator = append(append(line, separator), words[id]...), ' '
			}
			if backoff := weights[i][1]; backoff != 0 {
				line = strconv.AppendFloat(append(line, '\t'), float64(backoff), 'f', -1, 32)
			}
			line = append(line, '\n')
			if _, err := out.Write(line); err != nil {
				return err
			}
		}
	}
	fmt.Fprintln(out, "\n\\end\\")
	return out.Flush()
}

// inReadingOrder returns the places of n-grams, sorted by their first token, then
// their second, and so on. They must come sorted by their last.
func inReadingOrder(tokens []uint32, n, words int) []uint32 {
	places, next := make([]uint32, len(tokens)/n), make([]uint32, len(tokens)/n)
	for i := range places {
		places[i] = uint32(i)
	}
	for column := n - 2; column >= 0; column-- {
		starts := make([]uint32, words+1)
		for i := column; i < len(tokens); i += n {
			starts[tokens[i]+1]++
		}
		for id := range words {
			starts[id+1] += starts[id]
		}
		for _, i := range places {
			id := tokens[int(i)*n+column]
			next[starts[id]] = i
			starts[id]++
		}
		places, next = next, places
	}
	return places
}
