package report

import (
	"maps"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/dssm/pereira2017"
	"github.com/lexmill/lexmill/train/metrics"
	"github.com/lexmill/lexmill/train/rank"
)

// simplerWords is the section on the rankers of substitutes, and on their paper.
// The study gives the paper's figures only for the paper's own test sets.
type simplerWords struct {
	Best     rank.Report
	Accuracy float64 // of the default ranker, held out
	HeldOut  []ordering
	Tests    []rankerTest
	Study    *pereira2017.Result
}

type rankerTest struct {
	File string
	Best rank.Evaluation
	DSSM metrics.ListScores

	Given  []ordering
	Paper  *metrics.SubstitutionScores // its most accurate system's
	Halves []half                      // of Table 1
}

// An ordering scores a ranker on the gold candidates.
type ordering struct {
	Name string
	metrics.RankingScores
}

type half struct {
	Selected bool
	Lines    []pereira2017.Line
}

func newSimplerWords(b *bundle.Bundle, m measured) *simplerWords {
	if m.Ranker == nil || m.DSSM == nil { // which are trained together
		return nil
	}
	s := &simplerWords{Best: m.Ranker.Report, HeldOut: orderings(m.Ranker.Ranking, m.DSSM.CrossValidation), Study: m.DSSMStudy}
	for _, trial := range s.Best.Generated {
		if trial.Chosen {
			s.Accuracy = trial.Accuracy
		}
	}
	for _, file := range slices.Sorted(maps.Keys(m.Ranker.Test)) {
		best, towers := m.Ranker.Test[file], m.DSSM.Test[file]
		t := rankerTest{File: shortName(b, file), Best: best, DSSM: towers.Generated, Given: orderings(best.Ranking, towers.Comparison)}
		if s.Study != nil {
			if i := slices.IndexFunc(s.Study.Tables, func(t pereira2017.Table) bool { return t.File == file }); i >= 0 {
				t.addTable(s.Study.Tables[i])
			}
		}
		s.Tests = append(s.Tests, t)
	}
	return s
}

func orderings(best metrics.RankingScores, c dssm.Comparison) []ordering {
	all := []ordering{{"best", best}, {"dssm", c.DSSM}}
	if scores, ok := c.Frequency[train.SimpleCorpus]; ok {
		all = append(all, ordering{"frequency", scores})
	}
	return all
}

func (t *rankerTest) addTable(table pereira2017.Table) {
	for _, pool := range []string{pereira2017.Shortlist, pereira2017.Selected} {
		h := half{Selected: pool == pereira2017.Selected}
		for _, line := range table.Lines {
			if line.Candidates == pool {
				h.Lines = append(h.Lines, line)
			}
			if line.Paper != nil && (t.Paper == nil || line.Paper.Accuracy > t.Paper.Accuracy) {
				t.Paper = line.Paper
			}
		}
		t.Halves = append(t.Halves, h)
	}
}
