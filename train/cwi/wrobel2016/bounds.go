package wrobel2016

import (
	"fmt"

	"github.com/lexmill/lexmill/internal/figure"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// A Bound is the best that a system could do on the training votes if it knew them,
// by calling a word complex when at least X% of them say so.
type Bound struct {
	G Peak `json:"g"`
	F Peak `json:"f"`
}

// A Peak is a score's highest value, and the whole percentages that give it.
type Peak struct {
	Score Number `json:"score"`
	From  Number `json:"from_percent"`
	To    Number `json:"to_percent"`

	AtPapersPercent float64 `json:"at_papers_percent"` // our score where the paper has its peak
}

// A paperPeak is a Peak as published.
type paperPeak struct {
	score    float64
	from, to int
}

func (r *Result) addBounds(rows []gold.Row) {
	type votes struct{ hard, all int }
	byWord := map[string]votes{} // as spelt, which gives the published scores
	for _, row := range rows {
		v := byWord[row.Word()]
		byWord[row.Word()] = votes{v.hard + row.Votes(), v.all + len(row.Labels)}
	}
	var inSentence, anywhere curve
	for percent := range 101 {
		inSentence.add(percent, judge(rows, func(row gold.Row) bool { return 100*row.Votes() >= percent*len(row.Labels) }))
		anywhere.add(percent, judge(rows, func(row gold.Row) bool {
			v := byWord[row.Word()]
			return 100*v.hard >= percent*v.all
		}))
	}
	r.WithContext = Bound{peak(inSentence.g, paperPeak{0.8454, 10, 10}), peak(inSentence.f, paperPeak{0.5166, 25, 25})}
	r.WithoutContext = Bound{peak(anywhere.g, paperPeak{0.8504, 4, 5}), peak(anywhere.f, paperPeak{0.5171, 26, 27})}

	const axis = "Complex if at least this percentage of the votes say so"
	r.Figures = append(r.Figures,
		Figure{"1-bound-with-context.svg", inSentence.draw(figure.Chart{
			Title: "Figure 1. Knowing the votes on each word in its sentence", XLabel: axis, Marks: r.WithContext.marks(),
		})},
		Figure{"2-bound-without-context.svg", anywhere.draw(figure.Chart{
			Title: "Figure 2. Knowing the votes on each word, summed over sentences", XLabel: axis, Marks: r.WithoutContext.marks(),
		})})
}

// peak finds the highest of the scores, which are by percentage.
func peak(scores []float64, paper paperPeak) Peak {
	from, to := 0, 0
	for i, score := range scores {
		if score > scores[from] {
			from, to = i, i
		} else if score == scores[from] && to == i-1 {
			to = i
		}
	}
	return Peak{
		beside(scores[from], paper.score),
		beside(float64(from), float64(paper.from)), beside(float64(to), float64(paper.to)),
		scores[paper.from],
	}
}

func (b Bound) marks() []figure.Mark {
	mark := func(name string, p Peak) figure.Mark {
		return figure.Mark{X: p.To.Ours, Y: p.Score.Ours, Label: fmt.Sprintf("%s %.4f at %v%%", name, p.Score.Ours, p.To.Ours)}
	}
	return []figure.Mark{mark("G", b.G), mark("F", b.F)}
}

// A curve holds a system's scores at each of its settings.
type curve struct{ x, g, f, accuracy, recall, precision []float64 }

func (c *curve) add(x int, s metrics.LabelScores) {
	c.x, c.g, c.f = append(c.x, float64(x)), append(c.g, s.G), append(c.f, s.F)
	c.accuracy, c.recall, c.precision = append(c.accuracy, s.Accuracy), append(c.recall, s.Recall), append(c.precision, s.Precision)
}

func (c *curve) draw(chart figure.Chart) []byte {
	chart.X = c.x
	chart.Series = []figure.Series{
		{Name: "G", Y: c.g}, {Name: "F", Y: c.f},
		{Name: "accuracy", Y: c.accuracy}, {Name: "recall", Y: c.recall}, {Name: "precision", Y: c.precision},
	}
	return chart.SVG()
}
