package inflect_test

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/wordnet"
)

var bundleDir = flag.String("bundle", "", "take the counts and language model from this bundle's corpus en, not from a sample of Simple Wikipedia")

func must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func open(t testing.TB, name string) *input.File {
	f := must(input.Open(testenv.Data(t, name), input.Options{}))(t)
	t.Cleanup(func() { f.Close() })
	return f
}

// english returns counts and a language model, by default of a million or so words.
func english(t testing.TB) (map[string]*store.Corpus, *lm.Model) {
	if *bundleDir != "" {
		b := must(bundle.Open(*bundleDir))(t)
		t.Cleanup(func() { b.Close() })
		res := must(b.RankerResources())(t)
		return res.Corpora, res.LanguageModels["en"]
	}
	shards := must(filepath.Glob(filepath.Join(testenv.Data(t, "corpora"), "simplewiki-*")))(t)
	text := must(io.ReadAll(io.LimitReader(open(t, "corpora/"+filepath.Base(shards[0])), 6<<20)))(t)
	job := stats.Job{Store: filepath.Join(t.TempDir(), "stats.db"), Corpus: "simple", NGrams: 3, MinCount: 2}
	job.Sources = []ingest.Source{{Path: job.Store + ".jsonl"}}
	if err := os.WriteFile(job.Sources[0].Path, text[:bytes.LastIndexByte(text, '\n')], 0o600); err != nil {
		t.Fatal(err)
	}
	must(stats.Count(t.Context(), job))(t)
	s := must(store.Open(job.Store))(t)
	t.Cleanup(func() { s.Close() })
	corpus := must(s.Corpus(job.Corpus))(t)
	var model bytes.Buffer
	must(lm.Build(t.Context(), &model, corpus, nil, lm.Options{}))(t)
	return map[string]*store.Corpus{job.Corpus: corpus}, must(lm.Load(model.Bytes()))(t)
}

// A tagged word is a noun, verb, adjective or adverb of a treebank.
type tagged struct {
	before, after []string
	word, lemma   string
	tag           inflect.Tag
}

// treebank returns the words of a part of UD English EWT that a simplifier might
// replace, so no names, function words or misspellings.
func treebank(t testing.TB, part string) (words []tagged) {
	tags := map[string]inflect.Tag{"VBP": inflect.Verb}
	for tag := range inflect.NumTags {
		tags[tag.String()] = tag
	}
	text := must(io.ReadAll(open(t, "reference/en_ewt-ud-"+part+".conllu.gz")))(t)
	for block := range strings.SplitSeq(string(text), "\n\n") {
		var rows [][]string
		var tokens []string
		for line := range strings.SplitSeq(block, "\n") {
			if c := strings.Split(line, "\t"); len(c) == 10 && !strings.ContainsAny(c[0], "-.") {
				rows, tokens = append(rows, c), append(tokens, c[1])
			}
		}
		for i, c := range rows {
			word := tokenize.Key(c[1])
			tag, ok := tags[c[4]]
			if ok && c[3] != "PROPN" && c[3] != "PRON" && !inflect.IsFunctionWord(word) && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" &&
				!strings.Contains(c[5], "Typo") && !strings.Contains(c[5], "Abbr") {
				words = append(words, tagged{tokens[:i], tokens[i+1:], word, tokenize.Key(c[2]), tag})
			}
		}
	}
	return words
}

// The rules were written with the dev part in view. The test part is only scored.
func TestAgainstEWT(t *testing.T) {
	wordNet := must(wordnet.ReadTar(open(t, "lists/wordnet-3.0.tar.gz").Unchecked()))(t)
	corpora, model := english(t)
	parts := map[string][]tagged{"dev": treebank(t, "dev"), "test": treebank(t, "test")}
	for _, c := range []struct {
		name  string
		x     *inflect.Inflector
		floor float64 // of the right tags
	}{
		{"the lemma table", inflect.New(train.Resources{}, nil), 0.82},
		{"counts", inflect.New(train.Resources{Corpora: corpora}, nil), 0.85},
		{"counts and model", inflect.New(train.Resources{Corpora: corpora}, model), 0.85},
		{"counts and WordNet", inflect.New(train.Resources{Corpora: corpora, WordNet: wordNet}, nil), 0.89},
		{"all", inflect.New(train.Resources{Corpora: corpora, WordNet: wordNet}, model), 0.89},
	} {
		for _, part := range []string{"dev", "test"} {
			var tags, pos, lemmas, forms, inflected float64
			for _, w := range parts[part] {
				best := c.x.ReadBetween(w.before, w.word, w.after)[0]
				tags += count(best.Tag == w.tag)
				pos += count(best.Tag.POS() == w.tag.POS())
				lemmas += count(best.Lemma == w.lemma)
				if !w.tag.IsBase() {
					inflected++
					forms += count(c.x.Inflect(w.lemma, w.tag) == w.word)
				}
			}
			n := float64(len(parts[part]))
			t.Logf("%-18s %-4s tag %.3f, part of speech %.3f, lemma %.3f of %.0f; form %.3f of %.0f",
				c.name, part, tags/n, pos/n, lemmas/n, n, forms/inflected, inflected)
			if !(tags/n >= c.floor && forms/inflected >= 0.95) || c.x.Err() != nil {
				t.Errorf("want %.2f of tags and 0.95 of forms (error: %v)", c.floor, c.x.Err())
			}
		}
	}
}

func count(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func BenchmarkReadBetween(b *testing.B) {
	corpora, model := english(b)
	x, words := inflect.New(train.Resources{Corpora: corpora}, model), treebank(b, "dev")
	for i := 0; b.Loop(); i++ {
		w := words[i%len(words)]
		x.ReadBetween(w.before, w.word, w.after)
	}
}
