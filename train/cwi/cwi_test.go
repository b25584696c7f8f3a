package cwi_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

func TestTrainChoosesEachThreshold(t *testing.T) {
	counts := fixture.Counts{"rare": {DF: 4}, "middling": {DF: 100}, "common": {DF: 900}}
	votes := func(word string, hard int) string {
		return word + "\t" + word + "\t0" + strings.Repeat("\t1", hard) + strings.Repeat("\t0", 10-hard) + "\n"
	}
	// Flagging "middling" too takes G from .77 to .85, and F from .63 to .62.
	rows := fixture.Rows(t, votes("rare", 6)+votes("middling", 3)+strings.Repeat(votes("common", 0), 2))
	rule, report, err := cwi.Train(rows, counts, 1)
	if err != nil {
		t.Fatal(err)
	}
	if want := (cwi.Thresholds{G: 300, F: 20}); rule.Thresholds != want {
		t.Errorf("got %+v, want %+v", rule.Thresholds, want)
	}
	if report.Folds != 3 || report.Training.G.Recall != 1 || report.CrossValidation.G.G >= report.Training.G.G {
		t.Errorf("got %+v", report)
	}
	for name, text := range map[string]string{"one label": votes("rare", 0), "unseen words": votes("other", 5), "substitutes": "rare\trare\todd"} {
		if _, _, err := cwi.Train(fixture.Rows(t, text), counts, 1); err == nil {
			t.Errorf("%s: trained", name)
		}
	}
}

func TestPredictAgreesWithSimpleWords(t *testing.T) {
	words := []store.Word{{Word: "at", DF: 10}, {Word: "do", DF: 11}, {Word: "n't", DF: 50}}
	counts := fixture.Counts{}
	for _, w := range words {
		counts[w.Word] = w
	}
	rule := &cwi.Rule{Thresholds: cwi.Thresholds{G: 10, F: 0}, Counts: counts}
	last := 2.0
	for _, c := range []struct {
		word string
		g, f bool
	}{{"unseen", true, true}, {"At", true, false}, {"don't", false, false}, {"n't", false, false}} {
		in := gold.Instance{Sentence: c.word, End: len(c.word)}
		g, _ := rule.Predict(in, cwi.G)
		f, _ := rule.Predict(in, cwi.F)
		if g.Complex != c.g || f.Complex != c.f || g.Score >= last {
			t.Errorf("%s: got %+v and %+v", c.word, g, f)
		}
		last = g.Score
	}
	var list strings.Builder
	n, err := rule.WriteSimpleWords(&list, func(yield func(store.Word, error) bool) {
		for w := range slices.Values(words) {
			if !yield(w, nil) {
				return
			}
		}
	})
	if err != nil || n != 2 || list.String() != "do\nn't\n" {
		t.Errorf("got %d words, %q, %v", n, list.String(), err)
	}
}

func TestMark(t *testing.T) {
	counts := fixture.Counts{
		"ubiquitous": {TF: 10, DF: 5, Initial: 4, Capitalised: 1},
		"thessaly":   {TF: 10, DF: 5, Initial: 2, Capitalised: 8},
	}
	for word := range strings.FieldsSeq("it is the in of see at or said they go cat") {
		counts[word] = store.Word{TF: 1000, DF: 500}
	}
	marker := cwi.Marker{Model: &cwi.Rule{Thresholds: cwi.Thresholds{G: 100}, Counts: counts}, Counts: counts, Objective: cwi.G}
	for text, want := range map[string]string{
		"“It is naïve” — it is far-fetched.":                 "naïve far-fetched",
		"It is 1,024 or 3.5% or 19th or seventy-nine…":       "",
		"See https://example.org/arcane or post@example.org": "",
		"See (iii) or XIV, 5 mg or 2 km, or the mix.":        "mix",
		"Lessee is it. Indemnify it.":                        "Lessee Indemnify",
		"See #arcane or @arcane":                             "",
		"They won’t go, they’re gonna see the cat’s lair.":   "lair",
		"It is in Thessaly or in Ubiquitous, e.g. at NASA.":  "",
		"Thessaly is ubiquitous. Ubiquitous it is.":          "ubiquitous Ubiquitous",
		"Zxqville is it. Obfuscating it is.":                 "Obfuscating",
		`They said "Ubiquitous is it."`:                      "Ubiquitous",
		"The Ubiquitous Cat of Thessaly":                     "Ubiquitous",
		"THESSALY IS UBIQUITOUS.":                            "UBIQUITOUS",
	} {
		marks, err := marker.Mark([]byte(text))
		var got []string
		for _, m := range marks {
			got = append(got, text[m.Start:m.End])
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, %v", text, got, err)
		}
	}
}

func TestLoad(t *testing.T) {
	const file = `{"format": "lexmill-cwi-rule", "version": 1, "thresholds": {"g": 147, "f": 18}}`
	if rule, err := cwi.Load([]byte(file), nil); err != nil || rule.Thresholds != (cwi.Thresholds{G: 147, F: 18}) {
		t.Errorf("got %+v, %v", rule, err)
	}
	if _, err := cwi.Load([]byte(`{"format": "lexmill-cwi-rule", "version": 2, "thresholds": []}`), nil); !errors.Is(err, store.ErrNewer) {
		t.Errorf("newer file: got %v", err)
	}
	for _, bad := range []string{"", "{}", file[:40], strings.Replace(file, `"f"`, `"x"`, 1), strings.Replace(file, "18", "-1", 1)} {
		if _, err := cwi.Load([]byte(bad), nil); err == nil {
			t.Errorf("loaded %q", bad)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(`{"format":"lexmill-cwi-rule","version":1,"thresholds":{"g":2,"f":1}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		rule, err := cwi.Load(data, nil)
		if err != nil {
			return
		}
		var saved bytes.Buffer
		if err := rule.Save(&saved); err != nil {
			t.Fatal(err)
		}
		if again, err := cwi.Load(saved.Bytes(), nil); err != nil || again.Thresholds != rule.Thresholds {
			t.Errorf("%s came back as %+v, %v", data, again, err)
		}
	})
}
