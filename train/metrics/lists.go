package metrics

import (
	"slices"

	"github.com/lexmill/lexmill/train/gold"
)

// RankingScores say how well the gold candidates were ordered.
type RankingScores struct {
	Rows         int     `json:"rows"`
	Top1         float64 `json:"top1"`          // the share of rows that start with a candidate of rank 1
	Spearman     float64 `json:"spearman"`      // the mean over SpearmanRows
	SpearmanRows int     `json:"spearman_rows"` // rows with two gold ranks or more; the rest have no correlation
}

// Ranking scores lists, best first, as orderings of each row's candidates.
// Candidates that a list leaves out tie for last place.
func Ranking(rows []gold.Row, lists [][]string) RankingScores {
	s := RankingScores{Rows: len(rows)}
	agreed, sum := 0, 0.0
	for i, row := range rows {
		want, got := make([]int, len(row.Candidates)), places(row, lists[i])
		for j, c := range row.Candidates {
			want[j] = c.Rank
			if c.Rank == 1 && got[j] == 0 && len(lists[i]) > 0 {
				agreed++
			}
		}
		if len(want) > 0 && slices.Min(want) < slices.Max(want) {
			sum += pearson(midranks(want), midranks(got))
			s.SpearmanRows++
		}
	}
	s.Top1, s.Spearman = ratio(agreed, len(rows)), ratio(sum, float64(s.SpearmanRows))
	return s
}

// IsRanking reports whether every list holds just its row's candidates. Such
// lists are scored by Ranking; as substitutions they cannot be wrong.
func IsRanking(rows []gold.Row, lists [][]string) bool {
	for i, row := range rows {
		if len(lists[i]) != len(row.Candidates) || slices.Contains(places(row, lists[i]), len(lists[i])) {
			return false
		}
	}
	return true
}

// places returns where in list each candidate first is, or len(list).
func places(row gold.Row, list []string) []int {
	first := make(map[string]int, len(list))
	for i, text := range slices.Backward(list) {
		first[gold.Key(text)] = i
	}
	at := make([]int, len(row.Candidates))
	for i, c := range row.Candidates {
		var listed bool
		if at[i], listed = first[gold.Key(c.Text)]; !listed {
			at[i] = len(list)
		}
	}
	return at
}

// SubstitutionScores are the measures of Pereira, Liu and Lee (2017), section 3.1.
type SubstitutionScores struct {
	Rows      int     `json:"rows"`
	Precision float64 `json:"precision"` // correct changes over changes made
	Accuracy  float64 `json:"accuracy"`  // correct changes over rows
	Changed   float64 `json:"changed"`   // changes made over rows
}

// Substitution scores the first of each list as the word's replacement. An empty
// list, or one that starts with the word itself, makes no change.
func Substitution(rows []gold.Row, lists [][]string) SubstitutionScores {
	changed, correct := 0, 0
	for i, row := range rows {
		if len(lists[i]) == 0 || gold.Key(lists[i][0]) == gold.Key(row.Word()) {
			continue
		}
		changed++
		if slices.Contains(places(row, lists[i][:1]), 0) {
			correct++
		}
	}
	return SubstitutionScores{len(rows), ratio(correct, changed), ratio(correct, len(rows)), ratio(changed, len(rows))}
}

// Hits returns 1 for each row whose list makes a correct change, and 0 for the
// others. Their mean is the accuracy of [Substitution].
func Hits(rows []gold.Row, lists [][]string) []float64 {
	hits := make([]float64, len(rows))
	for i := range rows {
		hits[i] = Substitution(rows[i:i+1], lists[i:i+1]).Accuracy
	}
	return hits
}

// ListScores are all the measures of generated substitutes.
type ListScores struct {
	Substitution SubstitutionScores `json:"substitution"`
	Interval     Interval           `json:"accuracy_interval"` // by [MeanByWord]
	TSAR         TSARScores         `json:"tsar"`
}

// Lists scores lists of substitutes, best first.
func Lists(rows []gold.Row, lists [][]string) ListScores {
	return ListScores{Substitution(rows, lists), MeanByWord(rows, Hits(rows, lists), 1), tsar(rows, lists)}
}
