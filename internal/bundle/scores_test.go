package bundle

import (
	"maps"
	"testing"
)

func TestScoresOfEachKindOfTestFile(t *testing.T) {
	m, err := parseMetrics[Metrics]([]byte(`{"format": 1, "cwi": {"best": {"test": {
		"2016": {"rows": 9, "objective_g": {"g": 0.1, "pearson": 0.9, "auc": 0.9}, "objective_f": {"f": 0.6}},
		"2018": {"rows": 9, "objective_g": {"all_targets": {"rows": 9, "macro_f1": 0.2}, "single_words": {"rows": 8, "auc": 0.3}, "pearson": 0.9}},
		"lcp": {"rows": 9, "objective_g": {"pearson": 0.4, "spearman": -0.5}}}}}}`))
	got := m.Scores()
	want := map[string]float64{
		"cwi.best.test.2016.g": 0.1, "cwi.best.test.2016.f": 0.6, "cwi.best.test.2018.macro_f1": 0.2, "cwi.best.test.2018.auc": 0.3,
		"cwi.best.test.lcp.pearson": 0.4, "cwi.best.test.lcp.spearman": -0.5,
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("scores are %v, %v", got, err)
	}
}

func TestMargins(t *testing.T) {
	m, err := parseMetrics[Metrics]([]byte(`{"ranker": {"test": {"gold/few.txt": {"rows": 78, "interval": {"low": 0.25, "high": 0.5}}}}}`))
	got := m.Margins()
	if len(got) != 4 || got["ranker.dssm.test.few.top1"] != 0.125 || got["ranker.best.test.few.accuracy"] != 0.125 || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestNamesOfScores(t *testing.T) {
	m, err := parseMetrics[Metrics]([]byte(`{"format": 1, "ranker": {
		"generated": [{"accuracy": 0.1}, {"accuracy": 0.2, "chosen": true}],
		"ranking": {"rows": 0, "top1": 0},
		"test": {"gold/one.tsv.gz": {"rows": 9, "accuracy": 0.3}, "a/two.tsv": {"rows": 9, "accuracy": 0.4}, "b/two.tsv": {"rows": 9, "accuracy": 0.5}}}}`))
	got := m.Scores()
	want := map[string]float64{
		"ranker.best.cv.accuracy": 0.2, "ranker.best.test.one.accuracy": 0.3,
		"ranker.best.test.a/two.tsv.accuracy": 0.4, "ranker.best.test.b/two.tsv.accuracy": 0.5,
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("scores are %v, %v", got, err)
	}
}
