package wrobel2016

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// Shares say how much of the data is complex.
type Shares struct {
	TrainingWords Number  `json:"training_words"` // that anyone found complex
	TrainingVotes Number  `json:"training_votes"`
	TestVotes     *Number `json:"test_votes,omitempty"`
}

func shares(data Data) Shares {
	votes := func(rows []gold.Row) float64 { return judge(rows, always).Precision }
	marked := 0
	for _, row := range data.Train {
		if hard, _ := row.Label(); hard {
			marked++
		}
	}
	s := Shares{
		TrainingWords: beside(float64(marked)/float64(len(data.Train)), 0.3156),
		TrainingVotes: beside(votes(data.Train), 0.0455),
	}
	if len(data.Test) > 0 {
		s.TestVotes = new(beside(votes(data.Test), 0.047))
	}
	return s
}

// A Baseline is a system that learns nothing, scored on the test set.
type Baseline struct {
	Name     string `json:"name"`
	Accuracy Number `json:"accuracy"`
	Recall   Number `json:"recall"`
	G        Number `json:"g"`
}

func baselines(data Data) []Baseline {
	if len(data.Test) == 0 {
		return nil
	}
	published := func(name string, isComplex func(gold.Row) bool, accuracy, recall, g float64) Baseline {
		s := judge(data.Test, isComplex)
		return Baseline{name, beside(s.Accuracy, accuracy), beside(s.Recall, recall), beside(s.G, g)}
	}
	all := []Baseline{
		published("all complex", always, 0.047, 1, 0.089),
		published("all simple", func(gold.Row) bool { return false }, 0.953, 0, 0),
	}
	if data.Ogden == nil {
		return all
	}
	// The published scores are those of a look-up that minds letter case, in the 850
	// headwords. Some copies of the list add the forms of "little" and "much".
	strict := func(row gold.Row) bool {
		word := row.Word()
		return !data.Ogden(word) || word != strings.ToLower(word) || slices.Contains([]string{"less", "least", "more", "most"}, word)
	}
	s := judge(data.Test, func(row gold.Row) bool { return !data.Ogden(row.Word()) })
	return append(all,
		published("Ogden", strict, 0.248, 0.947, 0.393),
		Baseline{"Ogden, all listed forms in any case", Number{Ours: s.Accuracy}, Number{Ours: s.Recall}, Number{Ours: s.G}})
}

func always(gold.Row) bool { return true }

func judge(rows []gold.Row, isComplex func(gold.Row) bool) metrics.LabelScores {
	var c metrics.Confusion
	for _, row := range rows {
		c.Add(row, isComplex(row))
	}
	return c.Scores()
}
