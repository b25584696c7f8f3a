package dssm

import (
	"context"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// A List is candidates for a word's place, measured by a [substitute.Generator].
type List struct {
	gold.Instance
	Own        []float64 // the features of the word itself
	Candidates []string
	Features   [][]float64
}

// WithWord returns the list with the word itself among its candidates.
func (l List) WithWord() List {
	if !slices.ContainsFunc(l.Candidates, func(text string) bool { return gold.Key(text) == gold.Key(l.Word()) }) {
		l.Candidates, l.Features = append(slices.Clip(l.Candidates), l.Word()), append(slices.Clip(l.Features), l.Own)
	}
	return l
}

// Order returns the candidates from the highest score down, and equals alphabetically.
func (l List) Order(scores []float64) []string { return rank.Order(l.Candidates, scores) }

// Labels values the candidates as section 2.4 does: of three gold ranks, the best
// has 3/3 and the worst 1/3. A candidate that is not gold has 0.
func (l List) Labels(row gold.Row) []float64 {
	ranks, worst := map[string]int{}, 0
	for _, c := range row.Candidates {
		ranks[gold.Key(c.Text)], worst = c.Rank, max(worst, c.Rank)
	}
	labels := make([]float64, len(l.Candidates))
	for i, text := range l.Candidates {
		if r, ok := ranks[gold.Key(text)]; ok {
			labels[i] = float64(worst+1-r) / float64(worst)
		}
	}
	return labels
}

// A Case is a gold row, measured.
type Case struct {
	Row       gold.Row
	Given     List // its gold candidates
	Generated List

	// The lists are made of these. The word itself is the first of the given.
	given, generated substitute.Sheet
}

func newCase(row gold.Row, given, generated substitute.Sheet) Case {
	own := given.Features[0]
	return Case{
		Row: row, given: given, generated: generated,
		Given:     List{row.Instance, own, given.Candidates[1:], given.Features[1:]},
		Generated: List{row.Instance, own, generated.Candidates, generated.Features},
	}
}

// with returns a copy of the case, as it is measured under other weights.
func (c Case) with(w substitute.Weights) Case {
	reweighed := func(s substitute.Sheet) substitute.Sheet {
		s.Features = slices.Clone(s.Features)
		for i, x := range s.Features {
			s.Features[i] = slices.Clone(x)
		}
		s.Reweigh(w)
		return s
	}
	return newCase(c.Row, reweighed(c.given), reweighed(c.generated))
}

// Measure generates candidates for rows, and measures those and the gold ones.
func Measure(ctx context.Context, g *substitute.Generator, rows []gold.Row, workers int) ([]Case, error) {
	cases := make([]Case, len(rows))
	return cases, compute.Each(ctx, len(rows), workers, func(_ context.Context, i int) error {
		row := rows[i]
		generated, given, err := g.Measure(row.Instance, append([]string{row.Word()}, row.Substitutes()...))
		if err == nil {
			cases[i] = newCase(row, given, generated)
		}
		return err
	})
}
