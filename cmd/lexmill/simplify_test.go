package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/simplify"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// enormousIsHuge is a model and a ranker that know one hard word.
type enormousIsHuge struct{}

func (enormousIsHuge) Predict(in gold.Instance, _ cwi.Objective) (cwi.Prediction, error) {
	return cwi.Prediction{Complex: in.Word() == "enormous", Score: float64(len(in.Word())) / 100}, nil
}

func (enormousIsHuge) Suggest(gold.Instance) ([]rank.Suggestion, error) {
	return []rank.Suggestion{{Text: "huge", Probability: 1}}, nil
}

// A script's files cannot hold these bytes.
func TestSimplifyKeepsOtherBytes(t *testing.T) {
	res := substitute.Resources{Alignments: fixture.Aligned(t, 3, [2]string{"enormous", "huge"})}
	s := simplify.New(simplify.Config{Knowledge: simplify.NewKnowledge(res), Model: enormousIsHuge{}, Suggester: enormousIsHuge{}})
	run := func(o simplifyFlags, text, encoding string) string {
		in, err := input.New(strings.NewReader(text), "text", input.Options{Encoding: encoding})
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		if err := o.printText(t.Context(), &out, s, in); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	const odd = "\uFEFFcaf\xe9\u00a0 \r\n\r\nit is an\r\nenormous boat\t\n so enormous"
	long := strings.Repeat("it is an\nenormous boat.\n", 6000) // several batches
	for _, c := range []struct{ text, encoding, want string }{
		{odd, "", "\uFEFFcaf\xe9\u00a0 \r\n\r\nit is a\r\nhuge boat\t\n so huge"},
		{"caf\xe9 so enormous\r\n", "windows-1252", "café so huge\r\n"},
		{long, "", strings.ReplaceAll(long, "an\nenormous", "a\nhuge")},
		{"", "", ""},
		{"\uFEFF", "", "\uFEFF"},
	} {
		if got := run(simplifyFlags{}, c.text, c.encoding); got != c.want {
			t.Errorf("got %.80q, want %.80q", got, c.want)
		}
	}
	for text, want := range map[string]string{odd: `"start":24,"end":32`, long: `"start":143985,"end":143993`} {
		if got := run(simplifyFlags{json: true}, text, ""); !strings.Contains(got, want) {
			t.Errorf("%.300s lacks %s", got, want)
		}
	}
}
