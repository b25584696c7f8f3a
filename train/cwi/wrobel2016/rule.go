package wrobel2016

import (
	"fmt"

	"github.com/lexmill/lexmill/internal/figure"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

// The thresholds that the paper submitted.
const paperG, paperF = 147, 18

// Rule describes the paper's final system, a threshold on DF in Simple Wikipedia.
type Rule struct {
	ThresholdG Number `json:"threshold_g"`
	ThresholdF Number `json:"threshold_f"`

	Test             *Submissions `json:"test,omitempty"`
	PapersThresholds *Submissions `json:"test_at_papers_thresholds,omitempty"` // on our counts
}

// Submissions hold the test scores of the rule's two thresholds.
type Submissions struct {
	G         Number `json:"g"`
	AccuracyG Number `json:"accuracy_for_g"`
	RecallG   Number `json:"recall_for_g"`

	F          Number `json:"f"`
	PrecisionF Number `json:"precision_for_f"`
	RecallF    Number `json:"recall_for_f"`
}

func (r *Result) addRule(data Data) error {
	counts := remembered{data.Simple, map[string]store.Word{}}
	rule, report, err := cwi.Train(data.Train, counts, r.Seed)
	if err != nil {
		return err
	}
	t := rule.Thresholds
	r.Rule = Rule{ThresholdG: beside(float64(t.G), paperG), ThresholdF: beside(float64(t.F), paperF)}
	if len(data.Test) > 0 {
		if r.Rule.Test, err = submit(rule, data.Test); err != nil {
			return err
		}
		papers := &cwi.Rule{Thresholds: cwi.Thresholds{G: paperG, F: paperF}, Counts: counts}
		if r.Rule.PapersThresholds, err = submit(papers, data.Test); err != nil {
			return err
		}
	}

	// Steps of 3% are finer than the figure can show.
	var c curve
	for df := 0; len(c.x) == 0 || c.recall[len(c.x)-1] < 1; df += 1 + df/32 {
		s, err := cwi.Evaluate(&cwi.Rule{Thresholds: cwi.Thresholds{G: uint64(df)}, Counts: counts}, data.Train)
		if err != nil {
			return err
		}
		c.add(df, s.G)
	}
	mark := func(name string, threshold uint64, score float64) figure.Mark {
		return figure.Mark{X: float64(threshold), Y: score, Label: fmt.Sprintf("%s %.3f at %d", name, score, threshold)}
	}
	r.Figures = append(r.Figures, Figure{"3-rule-by-threshold.svg", c.draw(figure.Chart{
		Title:  "Figure 3. The rule on the training votes",
		XLabel: "Complex if in at most this many articles of Simple English Wikipedia", LogX: true,
		Marks: []figure.Mark{mark("G", t.G, report.Training.G.G), mark("F", t.F, report.Training.F.F)},
	})})
	return nil
}

func submit(rule *cwi.Rule, test []gold.Row) (*Submissions, error) {
	s, err := cwi.Evaluate(rule, test)
	return &Submissions{
		beside(s.G.G, 0.767), beside(s.G.Accuracy, 0.795), beside(s.G.Recall, 0.741),
		beside(s.F.F, 0.353), beside(s.F.Precision, 0.289), beside(s.F.Recall, 0.453),
	}, err
}

// remembered asks a corpus about each word once.
type remembered struct {
	counts train.Counts
	known  map[string]store.Word
}

func (r remembered) Word(word string) (w store.Word, err error) {
	w, ok := r.known[word]
	if !ok {
		if w, err = r.counts.Word(word); err == nil {
			r.known[word] = w
		}
	}
	return w, err
}
