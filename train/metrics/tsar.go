package metrics

import (
	"slices"

	"github.com/lexmill/lexmill/train/gold"
)

// TSARScores are the measures of the TSAR-2022 shared task. As in its evaluator,
// the word itself is first struck from lists and answers alike, and so are repeats;
// and MAP divides by K even in a row with fewer answers. Unlike there, letter case
// does not count.
type TSARScores struct {
	Accuracy float64  `json:"acc_at_1"` // the share of rows whose first substitute is a gold one
	At       []Cutoff `json:"at"`       // 1, 3, 5 and 10

	// Top1At2 is ACC@2@Top1, the one measure that the task reports for a K of 2.
	Top1At2 float64 `json:"acc_at_2_top1"`
}

// A Cutoff scores the first K substitutes of each list.
type Cutoff struct {
	K         int     `json:"k"`
	Top1      float64 `json:"acc_at_top1"` // the share of rows where one has the best gold rank
	MAP       float64 `json:"map"`         // the precision at each gold one, summed and divided by K
	Potential float64 `json:"potential"`   // the share of rows where one is gold
}

func tsar(rows []gold.Row, lists [][]string) TSARScores {
	at := []Cutoff{{K: 2}, {K: 1}, {K: 3}, {K: 5}, {K: 10}}
	for i, row := range rows {
		ranks, best := goldRanks(row, lists[i])
		for j := range at {
			c, first, found := &at[j], ranks[:min(at[j].K, len(ranks))], 0
			for place, rank := range first {
				if rank > 0 {
					found++
					c.MAP += ratio(found, place+1) / float64(c.K)
				}
			}
			if found > 0 {
				c.Potential++
				if slices.Contains(first, best) {
					c.Top1++
				}
			}
		}
	}
	n := float64(len(rows))
	for j, c := range at {
		at[j] = Cutoff{c.K, ratio(c.Top1, n), ratio(c.MAP, n), ratio(c.Potential, n)}
	}
	return TSARScores{Accuracy: at[1].Potential, At: at[1:], Top1At2: at[0].Top1}
}

// goldRanks returns the gold rank of each distinct substitute in a list, or 0 for a
// wrong one, and the best rank that any substitute could have.
func goldRanks(row gold.Row, list []string) (ranks []int, best int) {
	word, rank := gold.Key(row.Word()), map[string]int{}
	for _, c := range slices.Backward(row.Candidates) {
		if key := gold.Key(c.Text); key != word {
			rank[key], best = c.Rank, c.Rank
		}
	}
	seen := map[string]bool{word: true}
	for _, text := range list {
		if key := gold.Key(text); !seen[key] {
			seen[key], ranks = true, append(ranks, rank[key])
		}
	}
	return ranks, best
}
