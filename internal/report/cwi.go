package report

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/figure"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/cwi/wrobel2016"
)

// complexWords is the section on the models of complex words, and on their paper.
type complexWords struct {
	Rule  cwi.Report
	Best  cwi.BestReport
	Tests []cwiTest // the paper's first

	// Study has the paper's figures only where it ran on the paper's data.
	Study                      *wrobel2016.Result
	PapersTraining, PapersTest bool
	StudyTests                 []string // the files whose rows it pooled
	Charts                     []figure.Chart

	// These need the paper's test set.
	Submitted *wrobel2016.Submissions
	ByG, ByF  []entrant // Tables 3 and 4
}

type cwiTest struct {
	File     string
	IsPapers bool
	Models   []assessed // the default first
}

type assessed struct {
	Name string
	cwi.Assessment
}

type entrant struct {
	wrobel2016.Entrant
	Ours bool
}

func newComplexWords(b *bundle.Bundle, m measured, warn func(string)) *complexWords {
	if m.CWI == nil {
		return nil
	}
	c := &complexWords{Rule: m.CWI.Rule.Report, Best: m.CWI.Best.BestReport, Study: m.CWIStudy}
	for _, file := range slices.Sorted(maps.Keys(m.CWI.Best.Test)) {
		best := m.CWI.Best.Test[file]
		t := cwiTest{File: shortName(b, file), Models: []assessed{{"best", best}, {"rule", m.CWI.Rule.Test[file]}}}
		if best.G.Labels != nil {
			t.IsPapers, c.StudyTests = wrobel2016.IsPapersTest(best.G.Labels.Confusion), append(c.StudyTests, t.File)
		}
		if t.IsPapers {
			c.Tests = slices.Insert(c.Tests, 0, t)
		} else {
			c.Tests = append(c.Tests, t)
		}
	}
	if c.Study == nil {
		return c
	}
	if len(c.Tests) > 0 && c.Tests[0].IsPapers && c.Study.Rule.Test != nil {
		c.Submitted, c.PapersTest = c.Study.Rule.Test, len(c.StudyTests) == 1
		c.rankEntrants(c.Tests[0], *c.Submitted)
	}
	c.PapersTraining = c.Study.OnPapersTraining()
	c.dropUnlikeFigures()
	for _, f := range b.Manifest.Outputs {
		if !strings.HasPrefix(f.Path, bundle.FiguresFolder) {
			continue
		}
		if chart, err := readChart(b, f.Path); err != nil {
			warn(fmt.Sprintf("the report leaves out %s: %v", f.Path, err))
		} else {
			c.Charts = append(c.Charts, chart)
		}
	}
	return c
}

func readChart(b *bundle.Bundle, name string) (figure.Chart, error) {
	svg, err := os.ReadFile(filepath.Join(b.Dir, name))
	if err != nil {
		return figure.Chart{}, err
	}
	return figure.Read(svg)
}

// rankEntrants puts our models among the task's.
func (c *complexWords) rankEntrants(t cwiTest, s wrobel2016.Submissions) {
	paper := func(n wrobel2016.Number) float64 { return *cmp.Or(n.Paper, new(float64)) }
	byG, byF := wrobel2016.Rivals()
	byG = append(byG, wrobel2016.Entrant{Name: "the paper", Other: paper(s.AccuracyG), Recall: paper(s.RecallG), Score: paper(s.G)})
	byF = append(byF, wrobel2016.Entrant{Name: "the paper", Other: paper(s.PrecisionF), Recall: paper(s.RecallF), Score: paper(s.F)})
	var ourG, ourF []wrobel2016.Entrant
	for _, m := range t.Models {
		ourG = append(ourG, wrobel2016.Entrant{Name: m.Name, Other: m.G.Labels.Accuracy, Recall: m.G.Labels.Recall, Score: m.G.Labels.G})
		ourF = append(ourF, wrobel2016.Entrant{Name: m.Name, Other: m.F.Labels.Precision, Recall: m.F.Labels.Recall, Score: m.F.Labels.F})
	}
	c.ByG, c.ByF = league(byG, ourG), league(byF, ourF)
}

func league(theirs, ours []wrobel2016.Entrant) (table []entrant) {
	for i, e := range slices.Concat(theirs, ours) {
		table = append(table, entrant{e, i >= len(theirs)})
	}
	slices.SortStableFunc(table, func(a, b entrant) int { return cmp.Compare(b.Score, a.Score) })
	return table
}

// dropUnlikeFigures takes out of the study those of the paper's figures that were
// measured on other data than ours.
func (c *complexWords) dropUnlikeFigures() {
	drop := func(numbers ...*wrobel2016.Number) {
		for _, n := range numbers {
			n.Paper = nil
		}
	}
	s := c.Study
	if !c.PapersTraining {
		drop(&s.Rule.ThresholdG, &s.Rule.ThresholdF)
		for i := range s.Features {
			drop(&s.Features[i].G)
		}
		for _, p := range []*wrobel2016.Peak{&s.WithContext.G, &s.WithContext.F, &s.WithoutContext.G, &s.WithoutContext.F} {
			drop(&p.Score, &p.From, &p.To)
		}
	}
	if !c.PapersTest {
		for i := range s.Baselines {
			drop(&s.Baselines[i].Accuracy, &s.Baselines[i].Recall, &s.Baselines[i].G)
		}
	}
}
