package wordlist

// A list is a table if it has a header, a dash before each meaning, or a column of tags or
// answers. Failing those, a second column holds meanings only if its cells are longer.

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
)

// A sheet is a reader's list, cut into cells in case it is a table. Its Width is that of
// the widest row, up to maxWidth.
type sheet struct {
	source
	glossed bool // a dash or the like parts each word from what follows it
	divided int  // rows with several cells
	answers []answerColumn
}

const maxWidth = 64 // columns that are looked at

// sheet cuts the lines into cells, and drops those that hold no words from the source.
func (s source) sheet() (*sheet, error) {
	s.splitCards()
	sh := &sheet{source: s}
	cut, err := sh.cutter()
	if err != nil {
		return nil, err
	}
	for i, r := range s.Rows {
		s.Rows[i].Cells = cut(r.Text)
	}
	sh.findHeader()
	sh.dropHeadings()
	s.Rows = slices.DeleteFunc(s.Rows, func(r table.Row) bool { return len(r.Cells) == 0 })
	s.Width = min(len(s.Header.Cells), maxWidth)
	for _, r := range s.Rows {
		s.Width = min(max(s.Width, len(r.Cells)), maxWidth)
		sh.divided += min(len(r.Cells)-1, 1)
	}
	return sh, s.checkBoxes()
}

// filled returns the cells of a column that have something in them.
func (sh *sheet) filled(column int) (cells []string) {
	for _, r := range sh.Rows {
		if cell := r.Cell(column); !table.IsMissing(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// findColumns reports whether the sheet is a table, with one column of words.
func (sh *sheet) findColumns(known bool) (isTable bool, _ error) {
	var texts []int // the columns that may hold words
	tagged := false
	for column := range sh.Width {
		cells := sh.filled(column)
		distinct := len(slices.Compact(slices.Sorted(slices.Values(cells))))
		labels := 2*len(cells) > sh.divided && (table.Most(cells, isTag) || len(cells) >= 4 && 2*distinct <= len(cells))
		switch {
		case len(cells) == 0:
		case (labels || sh.holdsAnswers(column)) && (len(sh.Rows) > 1 || sh.Width == 2):
			tagged = true
		default:
			texts = append(texts, column)
		}
	}
	if len(texts) > 0 && (sh.Word < 0 || sh.Header.Cells == nil && !sh.glossed) {
		sh.Word = texts[0]
	}
	if sh.Header.Cells == nil && !sh.glossed && (!tagged || len(texts) == 0 || sh.divided == 0) {
		return sh.hasMeanings(texts)
	}
	sh.Word = max(sh.Word, 0)
	return true, sh.findAnswers(known)
}

// hasMeanings tells a glossary from several words on each line, where only the cells'
// lengths can.
func (sh *sheet) hasMeanings(texts []int) (bool, error) {
	if len(texts) < 2 || 2*sh.divided < len(sh.Rows) {
		return false, nil
	}
	rows := slices.DeleteFunc(slices.Clone(sh.Rows), func(r table.Row) bool { return len(r.Cells) < 2 })
	longer := func(least int) func(table.Row) bool {
		return func(r table.Row) bool {
			word := max(wordCount(citation().ReplaceAllString(bare(r.Cell(sh.Word)), "")), least-1)
			return slices.ContainsFunc(r.From(texts[1]), func(cell string) bool { return wordCount(cell) > word || foreign().MatchString(cell) })
		}
	}
	pairs := table.Most(rows, func(r table.Row) bool { return len(r.Cells) == texts[1]+1 })
	tabbed := table.Most(sh.Rows, func(l table.Row) bool { return strings.Contains(l.Text, "\t") })
	switch first := rows[0]; {
	case table.Most(rows, longer(3)) && (pairs || len(rows) > 1), pairs && (tabbed || len(rows) > 1 && (table.Most(rows, longer(2)) || slices.ContainsFunc(rows, longer(3)))):
		sh.Warnf(first.Line, "took %.40q for a word, and %.40q for its meaning; a header such as word,meaning says which is which", first.Cell(sh.Word), first.Cell(texts[1]))
		return true, nil
	case pairs && len(rows) > 1 && len(rows) >= len(sh.Rows)-1:
		return false, sh.Errorf(first.Line, "%.40q could be two words, or a word and its meaning: add the header word,meaning, or put each word on its own line", strings.Join(first.Cells, ", "))
	case len(rows) > 1 && !slices.ContainsFunc(rows, func(r table.Row) bool { return len(r.Cells) != len(first.Cells) }):
		sh.Warnf(first.Line, "took all %d columns for words; if only one has them, add a header that names it word", len(first.Cells))
	}
	return false, nil
}
