package wrobel2016

import (
	"math"

	"github.com/lexmill/lexmill/train/metrics"
)

// A Result has the paper's figures whatever data it was given. They say something
// of ours only on the paper's own data, which is told here by its size and labels,
// since a file can have any name.

// IsPapersTest reports whether the votes that were scored are those of the test
// set of SemEval-2016 Task 11.
func IsPapersTest(c metrics.Confusion) bool {
	return c.TruePositive+c.FalseNegative == 4131 && c.FalsePositive+c.TrueNegative == 84090
}

// OnPapersTraining reports whether the study had that task's training votes.
func (r *Result) OnPapersTraining() bool {
	agrees := func(n Number) bool { return n.Paper != nil && math.Abs(n.Ours-*n.Paper) < 0.0001 }
	return r.Rows == 2237 && agrees(r.Shares.TrainingWords) && agrees(r.Shares.TrainingVotes)
}

// An Entrant is a system that took part in the task, with its test scores.
type Entrant struct {
	Name                 string
	Other, Recall, Score float64 // accuracy, recall and G; or precision, recall and F
}

// Rivals returns the three best other systems in the paper's Table 3, which is by
// G, and the two in Table 4, which is by F.
func Rivals() (byG, byF []Entrant) {
	byG = []Entrant{{"SV000gg-Soft", 0.779, 0.769, 0.774}, {"SV000gg-Hard", 0.761, 0.787, 0.773}, {"TALN-WEI", 0.812, 0.736, 0.772}}
	byF = []Entrant{{"LTG-System2", 0.220, 0.541, 0.312}, {"LTG-System1", 0.300, 0.321, 0.310}}
	return byG, byF
}
