package bundle

import (
	"encoding/json"
	"maps"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/lexmill/lexmill/train/gold"
)

// headlines says where in metrics.json each headline score is. In a place, *
// stands for every test file, and gives its name to FILE; "chosen" picks the
// trial of a list that is marked so. Quality gates and dashboards know the names,
// so when metrics.json changes, change the place and keep the name.
func headlines() map[string]string {
	return map[string]string{
		"cwi.best.cv.g":        "cwi/best/cross_validation/g",
		"cwi.best.cv.f":        "cwi/best/cross_validation/f",
		"cwi.best.cv.auc":      "cwi/best/cross_validation/auc",
		"cwi.best.test.FILE.g": "cwi/best/test/*/objective_g/g",
		"cwi.best.test.FILE.f": "cwi/best/test/*/objective_f/f",

		"cwi.rule.cv.g":        "cwi/rule/cross_validation/objective_g/g",
		"cwi.rule.cv.f":        "cwi/rule/cross_validation/objective_f/f",
		"cwi.rule.test.FILE.g": "cwi/rule/test/*/objective_g/g",
		"cwi.rule.test.FILE.f": "cwi/rule/test/*/objective_f/f",

		"ranker.best.cv.accuracy":        "ranker/generated/chosen/accuracy",
		"ranker.best.cv.top1":            "ranker/ranking/top1",
		"ranker.best.test.FILE.accuracy": "ranker/test/*/accuracy",
		"ranker.best.test.FILE.top1":     "ranker/test/*/ranking/top1",

		"ranker.dssm.cv.top1":            "dssm/cross_validation/dssm/top1",
		"ranker.dssm.test.FILE.accuracy": "dssm/test/*/generated/substitution/accuracy",
		"ranker.dssm.test.FILE.top1":     "dssm/test/*/dssm/top1",
	}
}

// otherKinds is like headlines, for the test files that have no G or F: those like
// CWI-2018, and those like LCP-2021. A step !KEY goes on only where there is no such
// key, since every kind has correlations.
func otherKinds() map[string]string {
	places := map[string]string{}
	for _, model := range []string{"best", "rule"} {
		name, test := "cwi."+model+".test.FILE.", "cwi/"+model+"/test/*/objective_g/"
		places[name+"macro_f1"] = test + "all_targets/macro_f1"
		places[name+"auc"] = test + "single_words/auc"
		places[name+"pearson"] = test + "!g/!all_targets/pearson"
		places[name+"spearman"] = test + "!g/!all_targets/spearman"
	}
	return places
}

// Scores returns the headline scores of the bundle's models, under names such as
// cwi.best.cv.g and cwi.best.test.FILE.g. Each is at most 1, and higher is
// better. A bundle that only counts has none.
func (b *Bundle) Scores() (map[string]float64, error) {
	if !b.Has(MetricsFile) {
		return map[string]float64{}, nil
	}
	return load(b, MetricsFile, "cwi", parseScores)
}

// Margins returns, for each score of a ranker on a test file, how far chance may move
// it: half the 95% interval of the default ranker's accuracy there. Such files have few
// target words, and a slight change in the corpus can turn all the rows of one.
func (b *Bundle) Margins() (map[string]float64, error) {
	if !b.Has(MetricsFile) {
		return nil, nil
	}
	return load(b, MetricsFile, "cwi", parseMargins)
}

func parseMargins(data []byte) (map[string]float64, error) {
	var metrics map[string]any
	err := json.Unmarshal(data, &metrics)
	low, margins := map[string]float64{}, map[string]float64{}
	for name := range headlines() {
		if strings.HasPrefix(name, "ranker.") && strings.Contains(name, "FILE") {
			collect(low, name, metrics, []string{"ranker", "test", "*", "interval", "low"})
			collect(margins, name, metrics, []string{"ranker", "test", "*", "interval", "high"})
		}
	}
	for name, high := range margins {
		margins[name] = (high - low[name]) / 2
	}
	return margins, err
}

// LearntRatings reports whether the models of complex words were trained on ratings,
// as of LCP-2021, in place of votes.
func (b *Bundle) LearntRatings() (bool, error) {
	if !b.Has(MetricsFile) {
		return false, nil
	}
	return load(b, MetricsFile, "cwi", func(data []byte) (bool, error) {
		return gjson.GetBytes(data, "cwi.best.kind").Str == string(gold.Rated), nil
	})
}

func parseScores(data []byte) (map[string]float64, error) {
	var metrics map[string]any
	if err := json.Unmarshal(data, &metrics); err != nil {
		return nil, err
	}
	if err := checkMetricsFormat(data); err != nil {
		return nil, err
	}
	scores, places := map[string]float64{}, headlines()
	maps.Copy(places, otherKinds())
	for name, place := range places {
		collect(scores, name, metrics, strings.Split(place, "/"))
	}
	return scores, nil
}

// collect adds to scores whatever number is reached from node by the steps.
func collect(scores map[string]float64, name string, node any, steps []string) {
	if len(steps) == 0 {
		if score, ok := node.(float64); ok {
			scores[name] = score
		}
		return
	}
	step, rest := steps[0], steps[1:]
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			if trial, _ := item.(map[string]any); trial[step] == true {
				collect(scores, name, trial, rest)
			}
		}
	case map[string]any:
		switch {
		case node["rows"] == 0.0: // nothing was scored
		case step[0] == '!':
			if node[step[1:]] == nil {
				collect(scores, name, node, rest)
			}
		case step == "*":
			for file, child := range node {
				collect(scores, strings.Replace(name, "FILE", shortName(file, node), 1), child, rest)
			}
		default:
			collect(scores, name, node[step], rest)
		}
	}
}

// shortName returns a test file's name without its folder and extensions, unless
// that would confuse it with another of the files.
func shortName(file string, files map[string]any) string {
	stem := func(file string) string {
		name, _, _ := strings.Cut(path.Base(file), ".")
		return name
	}
	for other := range files {
		if other != file && stem(other) == stem(file) {
			return file
		}
	}
	return stem(file)
}
