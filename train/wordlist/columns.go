package wordlist

import (
	"slices"
	"strconv"
	"strings"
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

// isName ignores letter case, and the mark of a header written as a comment.
func isName(cell string, names []string) bool {
	bare := strings.TrimLeft(cell, "# ")
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(cell, name) || strings.EqualFold(bare, name) })
}

// headed reports whether the header gives a column one of the names.
func (t *table) headed(column int, names []string) bool { return isName(t.header.cell(column), names) }

// named returns the column that a setting asks for. If it asks for none, that is
// the one with a usual name, or else -1.
func (t *table) named(setting, asked string, usual []string) (int, error) {
	if asked != "" {
		usual = []string{asked}
	}
	for _, name := range usual {
		is := func(cell string) bool { return isName(cell, []string{name}) }
		if i := slices.IndexFunc(t.header.cells, is); i >= 0 {
			if slices.ContainsFunc(t.header.cells[i+1:], is) {
				return 0, t.errorf(t.header.line, "two columns are named %q: set %s to the number of one", name, setting)
			}
			return i, nil
		}
	}
	switch n, _ := strconv.Atoi(asked); {
	case asked == "":
		return -1, nil
	case n >= 1 && n <= t.width:
		return n - 1, nil
	case t.header.cells == nil:
		return 0, t.errorf(t.lines[0].number, "%s is %q, but the file has no header: give a number from 1 to %d", setting, asked, t.width)
	}
	return 0, t.errorf(t.header.line, "%s is %q, but the columns are %.40q", setting, asked, t.header.cells)
}

// wordColumn returns the column of words.
func (t *table) wordColumn(asked string) (int, error) {
	if asked == "" && len(t.text) == 1 {
		return t.text[0], nil
	}
	column, err := t.named("word", asked, wordNames)
	if err == nil && (column < 0 || asked == "" && !slices.Contains(t.text, column)) {
		err = t.ambiguous("word", "words", t.text)
	}
	return column, err
}

// valueColumn returns the column of counts or ratings, or -1 if the only numbers
// are ranks or are in the column taken.
func (t *table) valueColumn(setting, asked string, usual []string, taken int) (int, error) {
	if column, err := t.named(setting, asked, usual); err != nil || asked != "" || slices.Contains(t.numeric, column) {
		return column, err
	}
	columns := slices.DeleteFunc(slices.Clone(t.numeric), func(column int) bool {
		return column == taken || column == t.word || t.headed(column, rankNames) ||
			t.countsUp(column) && (column < t.word || len(t.numeric) > 1)
	})
	switch len(columns) {
	case 0:
		return -1, nil
	case 1:
		return columns[0], nil
	}
	return 0, t.ambiguous(setting, "numbers", columns)
}

func (t *table) ambiguous(setting, contents string, columns []int) error {
	if len(columns) == 0 {
		return t.errorf(t.lines[0].number, `found no column of %s: name it, such as %s = "1"`, contents, setting)
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		if names[i] = t.header.cell(column); names[i] == "" {
			names[i] = strconv.Itoa(column + 1)
		}
	}
	return t.errorf(max(t.header.line, t.lines[0].number), "the columns %.40q all hold %s: name one, such as %s = %.40q, or remove the others", names, contents, setting, names[0])
}

// countsUp reports whether a column begins as ranks do: 1, 2, 3, or 1, 2, 2, 4
// with a tie, or from 0.
func (t *table) countsUp(column int) bool {
	var ranks []int
	for _, r := range t.rows[:min(len(t.rows), sampleSize/2)] {
		if n, err := strconv.Atoi(strings.TrimRight(r.cell(column), ".)")); err == nil {
			ranks = append(ranks, n)
		} else if isNumber(r.cell(column)) {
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
