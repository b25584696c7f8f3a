package release

import (
	"slices"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/store"
)

func of(documents, tokens uint64, g float64, dumps ...string) measures {
	return measures{corpora: map[string]store.Info{"c": {Documents: documents, Tokens: tokens, Dumps: dumps}}, scores: map[string]float64{"g": g}}
}

func TestFalls(t *testing.T) {
	limits := config.Refresh{MaxDocumentDrop: 0.05, MaxTokenDrop: 0.1, MaxScoreDrop: 0.02}
	doubled := of(198, 1980, .7, "simplewiki 2026-01-01", "simplewiki 2026-02-01")
	for name, c := range map[string]struct {
		peak, before, now measures
		want              []string
	}{
		"first release":    {now: of(1, 1, 0)},
		"growth":           {before: of(100, 1000, .7), now: of(200, 2000, .8)},
		"exactly at limit": {before: of(100, 1000, .7), now: of(95, 900, .68)},
		"past each limit": {before: of(100, 1000, .7), now: of(94, 899, .679), want: []string{
			"the documents of corpus c fell by 6.0%, from 100 to 94 (limit 5%)",
			"the tokens of corpus c fell by 10.1%, from 1,000 to 899 (limit 10%)",
			"g fell from 0.700 to 0.679 (limit 0.02)",
		}},
		"twice the limit": {peak: of(100, 1000, .7), before: of(93, 850, .67), now: of(90, 800, .66)},
		"slow decay": {peak: of(100, 1000, .7), before: of(90, 800, .66), now: of(89, 800, .65), want: []string{
			"over several releases, the documents of corpus c fell by 11.0%, from 100 to 89 (limit 10%)",
			"over several releases, g fell from 0.700 to 0.650 (limit 0.04)",
		}},
		"doubled counts repaired": {before: doubled, now: of(100, 1000, .7, "simplewiki 2026-02-01")},
		"repaired, but cut short": {before: doubled, now: of(50, 1000, .7, "simplewiki 2026-02-01"), want: []string{
			"the documents of corpus c fell by 49.5%, from 99 to 50 (limit 5%)",
		}},
		"one of two wikis gone": {before: of(200, 1000, .7, "enwiki", "simplewiki"), now: of(100, 1000, .7, "enwiki"), want: []string{
			"the documents of corpus c fell by 50.0%, from 200 to 100 (limit 5%)",
		}},
	} {
		before := c.before.levels()
		if got := falls(before, before.atLeast(c.peak.levels()), c.now.levels(), nil, limits); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAScoreMayFallByItsMargin(t *testing.T) {
	limits, before := config.Refresh{MaxScoreDrop: 0.05}, of(100, 1000, .7).levels()
	for score, want := range map[float64][]string{.56: nil, .54: {"g fell from 0.700 to 0.540 (limit 0.15)"}} {
		if got := falls(before, before, of(100, 1000, score).levels(), map[string]float64{"g": .1}, limits); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShortfalls(t *testing.T) {
	limits := config.Refresh{MinCWIG: 0.6, MinCWIAUC: 0.6, MinRankerAccuracy: 0.2}
	m := of(0, 0, 0)
	m.scores = map[string]float64{
		"cwi.best.cv.g": 0.55, "cwi.rule.cv.g": 0.6, "cwi.best.cv.f": 0.1, "cwi.best.test.news.auc": 0.5, "cwi.best.test.lcp.pearson": -0.1,
		"ranker.best.cv.accuracy": 0.1, "ranker.best.test.hard.accuracy": 0.1,
	}
	want := []string{
		"corpus c is empty",
		"cwi.best.cv.g is 0.550, under the floor of 0.6 (refresh.min_cwi_g)",
		"cwi.best.test.news.auc is 0.500, under the floor of 0.6 (refresh.min_cwi_auc)",
		"ranker.best.cv.accuracy is 0.100, under the floor of 0.2 (refresh.min_ranker_accuracy)",
	}
	if got := shortfalls(m, limits); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	m.rated = true
	if got := shortfalls(m, limits); !slices.Equal(got, slices.Delete(want, 1, 2)) {
		t.Errorf("trained on ratings, got %q", got)
	}
}

func TestLossOfATrainingSet(t *testing.T) {
	a, b := bundle.File{Use: "cwi.train", SHA256: "a"}, bundle.File{Use: "cwi.train", SHA256: "b"}
	one, both := measures{inputs: []bundle.File{a}}, measures{inputs: []bundle.File{a, b}}
	if got := losses(both, one); !slices.Equal(got, []string{"it has lost 1 of the 2 files of cwi.train"}) || losses(one, both) != nil {
		t.Errorf("got %q", got)
	}
}
