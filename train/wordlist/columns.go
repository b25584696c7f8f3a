package wordlist

// With a list's rows and its column of words found, it remains to say what the other columns
// mean (counts or ratings, or only ranks), and which row is no word's but a total.

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/internal/table"
)

// The usual names of columns, the likelier first, and of a row of totals.
var (
	wordNames   = strings.Fields("word words token term wordform form spelling headword lemma entry item ngram")
	tfNames     = strings.Fields("tf count counts freqcount frequency freq occurrences")
	dfNames     = strings.Fields("df cdcount documents docs")
	ratingNames = strings.Fields("rating score complexity difficulty")
	rankNames   = strings.Fields("rank # no no. nr id index row position")
	labelNames  = strings.Fields("level cefr pos tag category definition meaning translation example note notes comment")
	totalNames  = []string{"total", "totals", "sum", "grand total"}
)

// names returns what the columns of a frequency list or a lexicon may be called.
func (c Columns) names() table.Names {
	return table.Names{
		Asked:   c.Word,
		Words:   wordNames,
		Numbers: slices.Concat(tfNames, dfNames, ratingNames, rankNames, []string{c.TF, c.DF, c.Rating}),
		Labels:  slices.Concat(labelNames, ratingNames),
	}
}

// valueColumn returns the column of counts or ratings, or -1 if the only numbers
// are ranks or are in the column taken.
func (s source) valueColumn(setting, asked string, usual []string, taken int) (int, error) {
	if column, err := s.Column(setting, asked, usual...); err != nil || asked != "" || slices.Contains(s.Numeric, column) {
		return column, err
	}
	columns := slices.DeleteFunc(slices.Clone(s.Numeric), func(column int) bool {
		return column == taken || column == s.Word || s.Headed(column, rankNames...) ||
			s.countsUp(column) && (column < s.Word || len(s.Numeric) > 1)
	})
	switch len(columns) {
	case 0:
		return -1, nil
	case 1:
		return columns[0], nil
	}
	return 0, s.Ambiguous(setting, "numbers", columns)
}

// countsUp reports whether a column begins as ranks do: 1, 2, 3, or 1, 2, 2, 4
// with a tie, or from 0.
func (s source) countsUp(column int) bool {
	var ranks []int
	for _, r := range s.Rows[:min(len(s.Rows), table.Sample/2)] {
		if n, err := strconv.Atoi(strings.TrimRight(r.Cell(column), ".)")); err == nil {
			ranks = append(ranks, n)
		} else if table.IsNumber(r.Cell(column)) {
			return false
		}
	}
	for i, n := range ranks {
		if n != ranks[0]+i && n != ranks[i-1] {
			return false
		}
	}
	return len(ranks) > 1 && (ranks[0] == 0 || ranks[0] == 1) && ranks[1] > ranks[0]
}

// totalsRow returns which of n rows holds the totals, or -1. "Total" is also a
// word, so its value must be the greatest, and the sum of the others. It may be
// more, as in a list without its rarest words, if the label is capitalised or
// absent, and anything if the label is marked off as in "[TOTAL]".
func totalsRow(n int, row func(i int) (word string, value float64)) int {
	greatest, word, value, sum := -1, "", 0.0, 0.0
	for i := range n {
		w, v := row(i)
		if !math.IsNaN(v) {
			if sum += v; v > value || v == value && table.IsName(w, totalNames...) {
				greatest, word, value = i, w, v
			}
		}
	}
	label := strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	if n < 2 || word != "" && !table.IsName(label, totalNames...) {
		return -1
	}
	excess := (2*value - sum) / value
	if label != word || math.Abs(excess) < 1e-9 && n > 2 || excess > 0 && n > 3 && (word == "" || word != strings.ToLower(word)) {
		return greatest
	}
	return -1
}
