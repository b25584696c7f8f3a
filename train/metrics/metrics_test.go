package metrics_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestLabelsCountEveryVote(t *testing.T) {
	rows := fixture.Rows(t, "a b\ta\t0\t1\t1\t1\t0\na b\tb\t1\t1\t1\t0\t0\n")
	s := metrics.Labels(rows, []bool{true, false})
	want := metrics.Confusion{TruePositive: 3, FalsePositive: 1, FalseNegative: 2, TrueNegative: 2}
	if s.Confusion != want || !near(s.Accuracy, 5./8) || !near(s.Precision, 3./4) || !near(s.Recall, 3./5) || !near(s.F, 2./3) || !near(s.G, 30./49) {
		t.Errorf("got %+v", s)
	}
}

func TestAllComplexBaselineOfThePaper(t *testing.T) {
	set, _ := fixture.Published(t, "cwi-2016/cwi_testing_annotated.txt.gz")
	all := make([]bool, len(set.Rows))
	for i := range all {
		all[i] = true
	}
	if g := metrics.Labels(set.Rows, all).G; math.Abs(g-0.089) > 0.0005 {
		t.Errorf("G is %v", g)
	}
}

func TestRanking(t *testing.T) {
	rows := fixture.Rows(t, "x\tx\t0\t1:a\t2:b\t2:c\t3:d\n")
	for _, c := range []struct {
		list           string
		top1, spearman float64
		isRanking      bool
	}{
		{"A c b d", 1, 3 / math.Sqrt(10), true},
		{"d b c a", 0, -3 / math.Sqrt(10), true},
		{"b a c d", 0, 2 / math.Sqrt(10), true},
		{"a", 1, math.Sqrt(2. / 3), false},
		{"a a b c", 1, 3 / math.Sqrt(10), false},
		{"z a b c", 0, 3 / math.Sqrt(10), false},
		{"", 0, 0, false},
	} {
		lists := [][]string{strings.Fields(c.list)}
		if s := metrics.Ranking(rows, lists); s.Top1 != c.top1 || !near(s.Spearman, c.spearman) || metrics.IsRanking(rows, lists) != c.isRanking {
			t.Errorf("%q: got %+v", c.list, s)
		}
	}
	tied := metrics.Ranking(fixture.Rows(t, "x\tx\t0\t1:a\t1:b\n"), [][]string{{"b", "a"}})
	if tied != (metrics.RankingScores{Rows: 1, Top1: 1}) {
		t.Errorf("a row of ties: got %+v", tied)
	}
}

func TestSubstitution(t *testing.T) {
	rows := fixture.Rows(t, strings.Repeat("x\tx\ta\ta\tb\tx\n", 4))
	got := metrics.Substitution(rows, [][]string{{"B"}, {"z", "a"}, {"X", "a"}, nil})
	if want := (metrics.SubstitutionScores{Rows: 4, Precision: 0.5, Accuracy: 0.25, Changed: 0.5}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestNoRowsIsValidJSON(t *testing.T) {
	all := []any{metrics.Ranking(nil, nil), metrics.Lists(nil, nil)}
	for _, kind := range []gold.Kind{gold.Labelled, gold.Counted} {
		all = append(all, metrics.Complexity(&gold.Set{Kind: kind}, gold.Verdicts{Labels: []bool{}, Scores: []float64{}}))
	}
	if _, err := json.Marshal(all); err != nil {
		t.Error(err)
	}
}
