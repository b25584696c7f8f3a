package metrics_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/metrics"
)

func TestTSAR(t *testing.T) {
	// In the first row the word itself has the most votes, so a is the best answer.
	rows := fixture.Rows(t, "x\tx\tx\tx\tx\ta\ta\tb\nx\tx\ta\ta\tb\nx\tx\ta\tb\nx\tx\ta\tb\n")
	got := metrics.Lists(rows, [][]string{{"X", "b", "B", "z", "a"}, {"p", "q", "r", "b"}, {"b"}, nil}).TSAR
	want := []metrics.Cutoff{
		{K: 1, Top1: 1. / 4, MAP: 2. / 4, Potential: 2. / 4},
		{K: 3, Top1: 2. / 4, MAP: (1 + 2./3 + 1) / 3 / 4, Potential: 2. / 4},
		{K: 5, Top1: 2. / 4, MAP: (1 + 2./3 + 1./4 + 1) / 5 / 4, Potential: 3. / 4},
		{K: 10, Top1: 2. / 4, MAP: (1 + 2./3 + 1./4 + 1) / 10 / 4, Potential: 3. / 4},
	}
	same := func(a, b metrics.Cutoff) bool {
		return a.K == b.K && a.Top1 == b.Top1 && near(a.MAP, b.MAP) && a.Potential == b.Potential
	}
	if got.Accuracy != 0.5 || !slices.EqualFunc(got.At, want, same) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTop1At2(t *testing.T) {
	rows := fixture.Rows(t, strings.Repeat("x\tx\ta\ta\tb\n", 4))
	got := metrics.Lists(rows, [][]string{{"a"}, {"b", "a"}, {"x", "b", "b", "a"}, {"b", "c", "a"}}).TSAR
	if got.At[0].Top1 != 0.25 || got.Top1At2 != 0.75 || got.At[1].Top1 != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestMeanByWordDrawsAWordsRowsTogether(t *testing.T) {
	rows := fixture.Rows(t, strings.Repeat("cat\tcat\ta\tb\ncats\tcats\ta\tb\ndog\tdog\ta\tb\n", 50))
	hits := metrics.Hits(rows, slices.Repeat([][]string{{"a"}, {"b"}, {"dog", "a"}}, 50))
	if got := metrics.MeanByWord(rows, hits, 1); got != (metrics.Interval{Low: 0, High: 1}) {
		t.Errorf("got %+v from two words, one always right and one never", got)
	}
}
