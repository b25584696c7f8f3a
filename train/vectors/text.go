package vectors

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/internal/compute"
)

// A token is an index into the vocabulary, or one of the classes that precede its words.
type token = uint16

const (
	boundary token = iota // between sentences
	unknown
	name
	number
	classes
)

const (
	minUses = 2 // in the text read of one corpus

	// capitalWeight discounts capitalised uses, lest names crowd out rare common words.
	capitalWeight = 0.1
)

// shareOut returns the part of each corpus to read, so that small corpora are read whole
// and large ones divide the rest of the budget of tokens equally.
func shareOut(corpora []Corpus, budget float64) []float64 {
	size := func(i int) float64 { return float64(max(1, corpora[i].Counts.Info().Tokens)) }
	order := make([]int, len(corpora))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(size(a), size(b)) })
	shares := make([]float64, len(corpora))
	for done, i := range order {
		shares[i] = min(1, budget/float64(len(order)-done)/size(i))
		budget -= shares[i] * size(i)
	}
	return shares
}

type vocabulary struct {
	words  []string // by token, commonest first; empty for the classes
	tokens map[string]token
	common []bool // whether a word is mostly in lower case inside a sentence
}

func chooseVocabulary(ctx context.Context, corpora []Corpus, shares []float64) (*vocabulary, error) {
	type uses struct{ lower, capital, weighted float64 }
	counts := map[string]uses{}
	for i, corpus := range corpora {
		for w, err := range corpus.Counts.Words() {
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			if shares[i]*float64(w.TF) < minUses || strings.ContainsAny(w.Word, "0123456789") {
				continue
			}
			u, lower := counts[w.Word], float64(w.TF-w.Initial-w.Capitalised)
			u.lower += shares[i] * lower
			u.capital += shares[i] * float64(w.Capitalised)
			u.weighted += shares[i] * (lower + capitalWeight*float64(w.Initial+w.Capitalised))
			counts[w.Word] = u
		}
	}
	words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b].weighted, counts[a].weighted), strings.Compare(a, b))
	})
	v := &vocabulary{make([]string, classes), map[string]token{}, make([]bool, classes)}
	for _, word := range words[:min(len(words), maxVocabulary)] {
		word = strings.Clone(word) // side by side in memory, they are quicker to look up
		v.tokens[word] = token(len(v.words))
		v.words = append(v.words, word)
		v.common = append(v.common, counts[word].lower > counts[word].capital)
	}
	return v, nil
}

// appendSentence appends a sentence's tokens and a boundary. A common word with a capital
// counts as a name, so that "Bill" does not colour the vector of "bill".
func (v *vocabulary) appendSentence(text []token, sentence string) []token {
	start, key := len(text), make([]byte, 0, 64)
	for word := range strings.SplitSeq(sentence, " ") {
		key = tokenize.AppendKey(key[:0], []byte(word))
		t, known := v.tokens[string(key)]
		first, _ := utf8.DecodeRuneInString(word)
		switch {
		case unicode.IsUpper(first) && (!known || v.common[t] && len(text) > start):
			t = name
		case unicode.IsDigit(first):
			t = number
		case !known:
			t = unknown
		}
		text = append(text, t)
	}
	return append(text, boundary)
}

// readText returns evenly spaced blocks of each corpus as one run of tokens, with a
// window's width of boundaries at each end.
func readText(ctx context.Context, corpora []Corpus, shares []float64, v *vocabulary, opts Options) ([]token, Report, error) {
	var tokens, excluded atomic.Int64
	margin := make([]token, window)
	parts := [][]token{margin}
	for i, corpus := range corpora {
		total := corpus.Text.Blocks()
		blocks := make([][]token, int(math.Ceil(shares[i]*float64(total))))
		err := compute.Each(ctx, len(blocks), opts.Workers, func(_ context.Context, b int) error {
			documents, err := corpus.Text.Block(b * total / len(blocks))
			if err != nil {
				return err
			}
			var text []token
			sentences := 0
			for _, document := range documents {
				for _, sentence := range document.Sentences {
					if opts.Exclude != nil && opts.Exclude(sentence) {
						excluded.Add(1)
						continue
					}
					text = v.appendSentence(text, sentence)
					sentences++
				}
			}
			blocks[b] = slices.Clone(text)
			tokens.Add(int64(len(text) - sentences))
			return nil
		})
		if err != nil {
			return nil, Report{}, err
		}
		parts = append(parts, blocks...)
	}
	report := Report{Tokens: int(tokens.Load()), Excluded: int(excluded.Load())}
	return slices.Concat(append(parts, margin)...), report, nil
}
