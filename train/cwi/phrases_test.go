package cwi_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

func TestListedPhrases(t *testing.T) {
	const text = "the obstreperous walks ran  out of the kind, Run out. the obstreperous kind ran, out; a fool’s errand"
	for name, base := range bothModels(t) {
		m := must(cwi.Adapt(base, []string{"obstreperous walk", "out", "of", "ran", "the"}, []string{"Run out", "run out of", "walk", "fool's errand"}))
		marker := cwi.Marker{Model: m, Counts: corpusAlone(t).Corpora["plain"], Objective: cwi.F}
		var got []string
		for _, mark := range must(marker.Mark([]byte(text))) {
			got = append(got, text[mark.Start:mark.End])
		}
		if want := []string{"ran  out of", "Run out", "obstreperous", "fool’s errand"}; !slices.Equal(got, want) {
			t.Errorf("%s: marked %q, want %q", name, got, want)
		}
		for target, want := range map[string]float64{"obstreperous": 0, "walks": 0, "out": 1, "ran  out of the": 1, "fool’s errand": 1} {
			start := strings.Index(text, target)
			if got := must(m.Predict(gold.Instance{Sentence: text, Start: start, End: start + len(target)}, cwi.G)); got.Score != want {
				t.Errorf("%s: %s: got %+v", name, target, got)
			}
		}
	}
}
