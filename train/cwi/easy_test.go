package cwi_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/vectors"
	"github.com/lexmill/lexmill/train/wordlist"
)

func isMarked(m cwi.Model, word string) bool {
	return must(m.Predict(alone(word), cwi.G)).Complex || must(m.Predict(alone(word), cwi.F)).Complex
}

func TestAWordIsAsEasyAsItsOtherForms(t *testing.T) {
	model, _ := trained(t, corpusAlone(t), alike(gold.Labelled, 0))
	for unseen, common := range map[string]string{"walks": "walk", "colour": "color", "colours": "color"} {
		if got, want := score(model, unseen), score(model, common); got != want || isMarked(model, unseen) {
			t.Errorf("%s scores %.3f, and %s %.3f", unseen, got, common, want)
		}
	}
}

func TestAListedWordIsEasyHoweverItIsWritten(t *testing.T) {
	levels := wordlist.Levels{"ice cream": wordlist.A1, "goodbye": wordlist.A1, "burger": wordlist.A1, "mommy": wordlist.A1,
		"text": wordlist.A1, "wick": wordlist.A1, "wicked": wordlist.B2, "morn": wordlist.A1}
	model, _, err := cwi.TrainBest(t.Context(), []*gold.Set{alike(gold.Labelled, 0)}, levels, corpusAlone(t), 1)
	if err != nil {
		t.Fatal(err)
	}
	for word, want := range map[string]bool{"ice-cream": false, "good-bye": false, "burgers": false, "mommies": false,
		"texting": false, "ice-floe": true, "wicked": true, "morning": true} {
		if isMarked(model, word) != want {
			t.Errorf("%s scores %.3f", word, score(model, word))
		}
	}
}

// Half of the words are a beginner's, however rare, and only their vectors show it.
func TestLevelsTeachWhatCountsCannot(t *testing.T) {
	const untaught = 515
	res, levels := everyResource(t), wordlist.Levels{}
	var words []string
	var rows [][]float32
	for i := range vocabulary {
		level, vector := wordlist.C2, []float32{0, 1}
		if i/10%2 == 1 {
			level, vector = wordlist.A1, []float32{1, 0.001 * float32(vocabulary-i)}
		}
		if words, rows = append(words, numbered(i)), append(rows, vector); i != untaught {
			levels[numbered(i)] = level
		}
	}
	res.Vectors = must(vectors.New(words, rows))
	sets := []*gold.Set{alike(gold.Labelled, 0)}
	plain, _ := trained(t, res, sets...)
	taught, report, err := cwi.TrainBest(t.Context(), sets, levels, res, 1)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := taught.Save(&file); err != nil {
		t.Fatal(err)
	}
	loaded := must(cwi.LoadBest(file.Bytes(), res))
	for i := 500; i < vocabulary; i++ {
		if word := numbered(i); !isMarked(plain, word) || isMarked(loaded, word) != (i/10%2 == 0) {
			t.Errorf("word %d scores %.3f without levels, and %.3f with them", i, score(plain, word), score(loaded, word))
		}
	}
	if len(report.Levels) != 2 {
		t.Fatalf("the report has %+v", report.Levels)
	}
	if a1, c2 := report.Levels[0], report.Levels[1]; a1.Marked > 0 || a1.HeldOut > .06 || c2.HeldOut < .3 {
		t.Errorf("the report has %+v", report.Levels)
	}
	why := must(cwi.Explain(loaded, alone(numbered(untaught))))
	if !strings.Contains(fmt.Sprint(why.Reasons), "beginners") {
		t.Errorf("the reasons are %v", why.Reasons)
	}
}
