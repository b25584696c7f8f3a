package inflect_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/tagger"
	"github.com/lexmill/lexmill/train/wordnet"
)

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

// english returns counts and a language model of a million or so words.
func english(t testing.TB) (map[string]*store.Corpus, *lm.Model) {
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
	for _, sentence := range must(tagger.ReadTreebank(open(t, "reference/en_ewt-ud-"+part+".conllu.gz")))(t) {
		tokens := make([]string, len(sentence))
		for i, e := range sentence {
			tokens[i] = e.Form
			word := tokenize.Key(e.Form)
			tag, ok := tags[e.Penn]
			if ok && e.UPOS != "PROPN" && e.UPOS != "PRON" && !tagger.IsFunctionWord(word) && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" &&
				!strings.Contains(e.Features, "Typo") && !strings.Contains(e.Features, "Abbr") {
				words = append(words, tagged{tokens[:i], tokens[i+1:], word, tokenize.Key(e.Lemma), tag})
			}
		}
	}
	return words
}

// The settings were chosen on the dev part. The test part is only scored.
func TestAgainstEWT(t *testing.T) {
	wordNet := must(wordnet.ReadTar(open(t, "lists/wordnet-3.0.tar.gz").Unchecked()))(t)
	corpora, model := english(t)
	for _, part := range []string{"dev", "test"} {
		t.Run(part, func(t *testing.T) {
			words := treebank(t, part)
			for _, c := range []struct {
				name  string
				res   train.Resources
				model *lm.Model
			}{
				{"no resources", train.Resources{}, nil},
				{"counts and WordNet", train.Resources{Corpora: corpora, WordNet: wordNet}, nil},
				{"all", train.Resources{Corpora: corpora, WordNet: wordNet}, model},
			} {
				x := inflect.New(c.res, c.model)
				var tags, lemmas, both, forms, inflected float64
				for _, w := range words {
					best := x.ReadBetween(w.before, w.word, w.after)[0]
					tags += count(best.Tag == w.tag)
					lemmas += count(best.Lemma == w.lemma)
					both += count(best.Tag == w.tag && best.Lemma == w.lemma)
					if !w.tag.IsBase() {
						inflected++
						forms += count(x.Inflect(w.lemma, w.tag) == w.word)
					}
				}
				n := float64(len(words))
				t.Logf("%-18s tag %.3f, lemma %.3f, both %.3f of %.0f; form %.3f of %.0f", c.name, tags/n, lemmas/n, both/n, n, forms/inflected, inflected)
				if !(tags/n >= 0.94 && lemmas/n >= 0.96 && forms/inflected >= 0.95) || x.Err() != nil {
					t.Errorf("want 0.94 of tags, 0.96 of lemmas and 0.95 of forms (error: %v)", x.Err())
				}
			}
		})
	}
}

func count(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func BenchmarkReadBetween(b *testing.B) {
	x, words := inflect.New(train.Resources{}, nil), treebank(b, "dev")
	for i := 0; b.Loop(); i++ {
		w := words[i%len(words)]
		x.ReadBetween(w.before, w.word, w.after)
	}
}

func TestWordNetInformsReadings(t *testing.T) {
	x := inflect.New(train.Resources{WordNet: must(wordnet.ReadTar(open(t, "lists/wordnet-3.0.tar.gz").Unchecked()))(t)}, nil)
	for sentence, want := range map[string]string{
		"Pay the [remaining] sum .":        "remaining JJ",
		"His toes are short and [broad] .": "broad JJ",
		"Copper [conducts] heat .":         "conduct VBZ",
		"Ask for [further] details .":      "far JJR",
		"They [carried out] the plan .":    "carry out VBD",
	} {
		if got := read(x, sentence); got != want {
			t.Errorf("%s: got %s, want %s", sentence, got, want)
		}
	}
}
