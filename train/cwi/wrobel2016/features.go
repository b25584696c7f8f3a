package wrobel2016

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
)

// A feature has one value or more for each training row.
type feature struct {
	name   string
	values [][]float64
}

const allFeatures = "all features"

// features returns those of the paper's section 3, and last all of them together.
// Counts are taken as ln(1 + n): a tree orders rows the same either way, and the
// other classifiers can do nothing with raw counts.
func features(data Data) ([]feature, error) {
	var all []feature
	add := func(name string, of func(i int, row gold.Row) []float64) {
		f := feature{name, make([][]float64, len(data.Train))}
		for i, row := range data.Train {
			f.values[i] = of(i, row)
		}
		all = append(all, f)
	}
	scalar := func(name string, of func(gold.Row) float64) {
		add(name, func(_ int, row gold.Row) []float64 { return []float64{of(row)} })
	}
	for _, corpus := range corpora(data) {
		words := make([]store.Word, len(data.Train))
		for i, row := range data.Train {
			var err error
			if words[i], err = corpus.counts.Word(row.Word()); err != nil {
				return nil, err
			}
		}
		for j, name := range []string{"TF", "DF", "lemma TF", "lemma DF"} {
			add(name+" in "+corpus.name, func(i int, _ gold.Row) []float64 {
				w := words[i]
				return []float64{math.Log1p(float64([]uint64{w.TF, w.DF, w.LemmaTF, w.LemmaDF}[j]))}
			})
		}
	}
	if data.Childes != nil {
		scalar("TF in CHILDES", func(row gold.Row) float64 { return math.Log1p(data.Childes(row.Word())) })
	}
	scalar("word length", func(row gold.Row) float64 { return float64(utf8.RuneCountInString(row.Word())) })
	scalar("sentence length", func(row gold.Row) float64 { return float64(len(strings.Fields(row.Sentence))) })
	scalar("position", func(row gold.Row) float64 {
		before, _ := row.Context()
		return float64(len(before))
	})
	if width := vectorWidth(data); width > 0 {
		add("word vectors", func(_ int, row gold.Row) []float64 {
			vector := make([]float64, width) // zeros for a word without one
			for j, x := range data.Vector(row.Word()) {
				vector[j] = float64(x)
			}
			return vector
		})
	}
	add(allFeatures, func(i int, _ gold.Row) (joined []float64) {
		for _, f := range all {
			joined = append(joined, f.values[i]...)
		}
		return joined
	})
	return all, nil
}

func vectorWidth(data Data) int {
	width := 0
	if data.Vector != nil {
		for _, row := range data.Train {
			width = max(width, len(data.Vector(row.Word())))
		}
	}
	return width
}

type corpus struct {
	name   string
	counts train.Counts
}

func corpora(data Data) []corpus {
	all := []corpus{{"Simple Wikipedia", data.Simple}}
	if data.English != nil {
		all = append(all, corpus{"English Wikipedia", data.English})
	}
	all = append(all, corpus{"training sentences", countSentences(data.Train)})
	if len(data.Test) > 0 {
		all = append(all, corpus{"training and test sentences", countSentences(slices.Concat(data.Train, data.Test))})
	}
	return all
}

// sentenceCounts are those of a corpus in which each sentence is a document.
type sentenceCounts struct{ words, lemmas map[string]tally }

type tally struct {
	tf, df uint64
	last   int // the sentence that last used it, from 1
}

// countSentences counts each sentence once, however many rows have it. It reads
// no labels, nor which words were asked about.
func countSentences(rows []gold.Row) sentenceCounts {
	c := sentenceCounts{map[string]tally{}, map[string]tally{}}
	seen := map[string]bool{}
	count := func(in map[string]tally, key string) {
		t := in[key]
		if t.last != len(seen) {
			t.df++
		}
		in[key] = tally{t.tf + 1, t.df, len(seen)}
	}
	for _, row := range rows {
		if seen[row.Sentence] {
			continue
		}
		seen[row.Sentence] = true
		for token := range strings.FieldsSeq(row.Sentence) {
			key := tokenize.Key(token)
			count(c.words, key)
			count(c.lemmas, tokenize.Lemma(key))
		}
	}
	return c
}

func (c sentenceCounts) Word(token string) (store.Word, error) {
	key := tokenize.Key(token)
	word, lemma := c.words[key], c.lemmas[tokenize.Lemma(key)]
	return store.Word{TF: word.tf, DF: word.df, LemmaTF: lemma.tf, LemmaDF: lemma.df}, nil
}
