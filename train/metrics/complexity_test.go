package metrics_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

func TestAUCCountsEveryPairOfVotes(t *testing.T) {
	rows := fixture.Rows(t, "a\ta\t0\t1\t1\t0\na\ta\t0\t1\t0\t0\na\ta\t0\t0\t0\t0\n")
	// Of 3 × 6 pairs, 13 are in order and 4 tie.
	if got := metrics.AUC(rows, []float64{3, 2, 1}); !near(got, 15./18) {
		t.Errorf("got %v", got)
	}
	if got := metrics.AUC(rows, []float64{1, 1, 1}); got != 0.5 {
		t.Errorf("equal scores: got %v", got)
	}
}

func correlate(rows []gold.Row, scores []float64) metrics.Correlation {
	return *metrics.Complexity(&gold.Set{Kind: gold.Rated, Rows: rows}, gold.Verdicts{Scores: scores}).Correlation
}

func TestCorrelate(t *testing.T) {
	rows := []gold.Row{{Rating: 0}, {Rating: 0.25}, {Rating: 0.25}, {Rating: 0.5}}
	for _, unit := range []float64{1, 1e300} {
		got := correlate(rows, []float64{0, unit, 2 * unit, 9 * unit})
		if !near(got.Pearson, 0.9) || !near(got.Spearman, 3/math.Sqrt(10)) {
			t.Errorf("unit %v: got %+v", unit, got)
		}
	}
	if got := correlate(rows[:3], []float64{0.1, 0.1, 0.1}); got != (metrics.Correlation{}) {
		t.Errorf("equal scores: got %+v", got)
	}
}

func TestCountedSetsAreScoredByTheOfficialLabel(t *testing.T) {
	set := &gold.Set{Kind: gold.Counted, Rows: fixture.Rows(t,
		"1\ta b c\t0\t1\ta\t5\t5\t1\t0\n1\ta b c\t2\t3\tb\t5\t5\t0\t0\n1\ta b c\t4\t5\tc\t5\t5\t0\t0\n1\ta b c\t0\t3\ta b\t5\t5\t5\t4\n")}
	s := metrics.Complexity(set, gold.Verdicts{Labels: []bool{true, false, false, false}, Scores: []float64{4, 3, 1, 2}})
	if all := s.Targets; all.Rows != 4 || !near(all.MacroF1, (2./3+4./5)/2) || all.AUC != 0.75 {
		t.Errorf("all targets: got %+v", all)
	}
	if *s.Words != (metrics.BinaryScores{Rows: 3, MacroF1: 1, Accuracy: 1, AUC: 1}) {
		t.Errorf("single words: got %+v", s.Words)
	}
}

// guesses returns rows in sentences of ten, which are all right or all wrong.
func guesses(n int) (rows []gold.Row, predicted []bool) {
	random, right := rand.New(rand.NewPCG(1, 1)), false
	for i := range n {
		if i%10 == 0 {
			right = random.IntN(5) > 0
		}
		hard := i%2 == 0
		rows = append(rows, gold.Row{Instance: gold.Instance{Sentence: strconv.Itoa(i / 10)}, Labels: []bool{hard}})
		predicted = append(predicted, hard == right)
	}
	return rows, predicted
}

func TestBootstrapDrawsWholeSentences(t *testing.T) {
	rows, predicted := guesses(4000)
	got := metrics.Bootstrap(rows, predicted, 1)
	// Here G and F are the share of the 400 sentences that are right.
	p := metrics.Labels(rows, predicted).G
	reach := 1.96 * math.Sqrt(p*(1-p)/400)
	for _, in := range []metrics.Interval{got.G, got.F} {
		if math.Abs(in.Low-(p-reach)) > 0.006 || math.Abs(in.High-(p+reach)) > 0.006 {
			t.Errorf("got %+v, want %.3f ± %.3f", in, p, reach)
		}
	}
	if again := metrics.Bootstrap(rows, predicted, 1); again != got {
		t.Errorf("the same seed gave %+v and %+v", got, again)
	}
	for i := range rows {
		rows[i].Sentence = strconv.Itoa(i)
	}
	byRow := metrics.Bootstrap(rows, predicted, 1)
	if byRow.G.High-byRow.G.Low > reach {
		t.Errorf("single rows: got %+v", byRow.G)
	}
}

func BenchmarkBootstrap(b *testing.B) {
	rows, predicted := guesses(88221)
	for b.Loop() {
		metrics.Bootstrap(rows, predicted, 1)
	}
}

func TestComplexityScoresAreOneObjectInJSON(t *testing.T) {
	for want, scores := range map[string]metrics.ComplexityScores{
		`{}`: {},
		`{"pearson":0.5,"spearman":0,"auc":0.75}`: {Correlation: &metrics.Correlation{Pearson: 0.5}, AUC: 0.75},
		`{"all_targets":{"rows":2,"macro_f1":0,"accuracy":0},"single_words":{"rows":1,"macro_f1":0,"accuracy":0}}`: {
			Targets: &metrics.BinaryScores{Rows: 2}, Words: &metrics.BinaryScores{Rows: 1},
		},
		`{"accuracy":1,"precision":1,"recall":1,"f":1,"g":1,"true_positive":3,"false_positive":0,"false_negative":0,"true_negative":0,` +
			`"intervals":{"g":{"low":0,"high":1},"f":{"low":0,"high":0}}}`: {
			Labels: new(metrics.Confusion{TruePositive: 3}.Scores()), Intervals: &metrics.Intervals{G: metrics.Interval{High: 1}},
		},
	} {
		if got, err := json.Marshal(scores); err != nil || string(got) != want {
			t.Errorf("wrote %s, %v; want %s", got, err, want)
		}
		var read metrics.ComplexityScores
		if err := json.Unmarshal([]byte(want), &read); err != nil || !reflect.DeepEqual(read, scores) {
			t.Errorf("read %s as %+v, %v", want, read, err)
		}
	}
}
