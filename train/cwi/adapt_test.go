package cwi_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

func bothModels(t *testing.T) map[string]cwi.Model {
	res, set := corpusAlone(t), alike(gold.Labelled, -2)
	best, _ := trained(t, res, set)
	rule, _, err := cwi.Train(set.Rows, res.Corpora["plain"], 1)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]cwi.Model{"best": best, "rule": rule}
}

func TestAdaptKeepsTheReadersAnswers(t *testing.T) {
	for name, base := range bothModels(t) {
		m := must(cwi.Adapt(base, []string{"Obstreperous", "walking", "sang", "", "obstreperous"}, []string{"walk", "ran.", "sung", "the  kind"}))
		for word, want := range map[string]float64{
			"obstreperous": 0, "OBSTREPEROUS": 0, "walking": 0, "sang": 0,
			"walk": 1, "walked": 1, "run": 1, "running": 1, "sung": 1, "the kind": 1, "an obstreperous walk": 1,
		} {
			if got := must(m.Predict(alone(word), cwi.F)); got != (cwi.Prediction{Complex: want == 1, Score: want}) {
				t.Errorf("%s: %s: got %+v", name, word, got)
			}
		}
		if p := score(m, "singing"); p == 0 || p == 1 && name == "best" {
			t.Errorf("%s: a form of a disputed lemma scores %v", name, p)
		}
		if _, err := cwi.Adapt(base, []string{"Walk"}, []string{"walk "}); err == nil || !strings.Contains(err.Error(), `"walk"`) {
			t.Errorf("%s: a word in both lists: got %v", name, err)
		}
	}
}

func TestOnlyManyEasyUnknownWordsShiftTheRest(t *testing.T) {
	words := func(from, to int) (list []string) {
		for i := from; i < to; i += 2 {
			list = append(list, numbered(i))
		}
		return list
	}
	flagged := func(m cwi.Model) int {
		return len(slices.DeleteFunc(words(1, vocabulary), func(w string) bool { return !must(m.Predict(alone(w), cwi.G)).Complex }))
	}
	for name, base := range bothModels(t) {
		for reader, c := range map[string]struct {
			known, unknown []string
			want           int
		}{
			"silent":                         {nil, nil, 0},
			"weak":                           {words(0, 100), words(100, 200), +1},
			"looks up easy words":            {nil, words(100, 120), +1},
			"looks up a few easy words":      {nil, words(100, 110), 0},
			"looks up only rare ones":        {nil, words(vocabulary-20, vocabulary), 0},
			"looks up easy phrases":          {nil, strings.Split("a kind,the kind,kind of,a walk,the walk,walk on,kind walk", ","), 0},
			"knows jargon":                   {words(400, vocabulary), nil, 0},
			"knows jargon, and lacks a word": {words(400, vocabulary), words(100, 101), 0},
			"knows easy words":               {words(0, 200), nil, 0},
		} {
			before, after := flagged(base), flagged(must(cwi.Adapt(base, c.known, c.unknown)))
			if got := cmp.Compare(after, before); got != c.want {
				t.Errorf("%s, %s: from %d complex words to %d", name, reader, before, after)
			}
		}
	}
}

func TestExplain(t *testing.T) {
	for name, base := range bothModels(t) {
		adapted := must(cwi.Adapt(base, []string{"the"}, []string{"walk"}))
		for _, c := range []struct {
			model      cwi.Model
			text, word string
			df         uint64
			best, rule string // in the first reason
		}{
			{base, "the obstreperous walk", "obstreperous", 2, "rarer than most words in plain", "in 2 documents"},
			{base, "kind", "kind", 5000, "commoner than most words in plain", "in 5000 documents"},
			{base, "Thessaly", "Thessaly", 2, "a name", "in 2 documents"},
			{adapted, "obstreperous", "obstreperous", 2, "rarer", "in 2 documents"},
			{adapted, "the kind walked", "walked", 900, "listed as unknown", "listed as unknown"},
		} {
			e := must(cwi.Explain(c.model, alone(c.text)))
			want := map[string]string{"best": c.best, "rule": c.rule}[name]
			strongestFirst := slices.IsSortedFunc(e.Reasons, func(a, b cwi.Reason) int { return cmp.Compare(math.Abs(b.Effect), math.Abs(a.Effect)) })
			if e.Word != c.word || e.Score != score(c.model, c.text) || e.Counts[0].DF != c.df || !strongestFirst || !strings.Contains(e.Reasons[0].Text, want) {
				t.Errorf("%s: %s: got %+v", name, c.text, e)
			}
		}
	}
}
