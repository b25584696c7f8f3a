package rank

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/learn"
)

// A list is one row's candidates, measured and marked.
type list struct {
	row        int
	unaligned  bool // made by the generator's Unaligned
	candidates []string
	x          [][]float64
	merit      []float64 // 0 for a candidate that is not gold
}

// merits values each gold candidate of a row, by key: 1 for the first rank, and
// less with each one after it, as the annotators' votes fall.
func merits(row gold.Row) map[string]float64 {
	merit := make(map[string]float64, len(row.Candidates))
	for _, c := range row.Candidates {
		merit[gold.Key(c.Text)] = 1 / math.Sqrt(float64(c.Rank))
	}
	return merit
}

func newList(i int, row gold.Row, candidates []string, x [][]float64) list {
	l, merit := list{row: i, candidates: candidates, x: x}, merits(row)
	for _, text := range candidates {
		l.merit = append(l.merit, merit[gold.Key(text)])
	}
	return l
}

// pointwise lays lists end to end, with merit as the target.
func pointwise(lists []list) (d learn.Data) {
	for _, l := range lists {
		d.X, d.Y = append(d.X, l.x...), append(d.Y, l.merit...)
	}
	return d
}

// gain is the discounted cumulative merit of the three best scores, over the most
// that three gold candidates can have. It orders models much as the accuracy of
// the first does, with less noise.
func (l list) gain(scores []float64) float64 {
	var sum, most float64
	order := bestFirst(scores)
	for place, discount := range [...]float64{1, 0.5, 0.25} {
		if most += discount / math.Sqrt(float64(place+1)); place < len(order) {
			sum += discount * l.merit[order[place]]
		}
	}
	return sum / most
}

func (l list) hasGold() bool {
	return slices.ContainsFunc(l.merit, func(m float64) bool { return m > 0 })
}
