package wordlist

import (
	"slices"
	"strings"
)

// A sheet is a reader's list, cut into cells in case it is a table.
type sheet struct {
	*source
	glossed bool // a dash or the like parts each word from what follows it
	header  row  // without cells if there is none
	rows    []row
	width   int // of the widest row, up to maxWidth
	divided int // rows with several cells
	word    int // the column of words
	answers []answerColumn
}

const maxWidth = 64 // columns that are looked at

// sheet cuts the lines into cells, and drops those that hold no words from the source.
func (s *source) sheet() (*sheet, error) {
	s.splitCards()
	sh := &sheet{source: s}
	cut, err := sh.cutter()
	if err != nil {
		return nil, err
	}
	sh.findHeader(cut)
	sh.dropHeadings()
	sh.width = min(len(sh.header.cells), maxWidth)
	for _, l := range s.lines {
		// Files that were joined repeat their header.
		if cells := cut(l.text); len(cells) > 0 && !slices.Equal(cells, sh.header.cells) {
			sh.rows, sh.width = append(sh.rows, row{l.number, cells}), min(max(sh.width, len(cells)), maxWidth)
			sh.divided += min(len(cells)-1, 1)
		}
	}
	return sh, s.checkBoxes()
}

// filled returns the cells of a column that have something in them.
func (sh *sheet) filled(column int) (cells []string) {
	for _, r := range sh.rows {
		if cell := r.cell(column); !isMissing(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// findColumns reports whether the sheet is a table, with one column of words.
func (sh *sheet) findColumns(known bool) (isTable bool, _ error) {
	var texts []int // the columns that may hold words
	tagged := false
	for column := range sh.width {
		cells := sh.filled(column)
		distinct := len(slices.Compact(slices.Sorted(slices.Values(cells))))
		labels := 2*len(cells) > sh.divided && (most(cells, isTag) || len(cells) >= 4 && 2*distinct <= len(cells))
		switch {
		case len(cells) == 0:
		case (labels || sh.holdsAnswers(column)) && (len(sh.rows) > 1 || sh.width == 2):
			tagged = true
		default:
			texts = append(texts, column)
		}
	}
	if len(texts) > 0 && (sh.word < 0 || sh.header.cells == nil && !sh.glossed) {
		sh.word = texts[0]
	}
	if sh.header.cells == nil && !sh.glossed && (!tagged || len(texts) == 0 || sh.divided == 0) {
		return sh.hasMeanings(texts)
	}
	sh.word = max(sh.word, 0)
	return true, sh.findAnswers(known)
}

// hasMeanings tells a glossary from several words on each line, where only the cells'
// lengths can.
func (sh *sheet) hasMeanings(texts []int) (bool, error) {
	if len(texts) < 2 || 2*sh.divided < len(sh.rows) {
		return false, nil
	}
	rows := slices.DeleteFunc(slices.Clone(sh.rows), func(r row) bool { return len(r.cells) < 2 })
	longer := func(least int) func(row) bool {
		return func(r row) bool {
			word := max(wordCount(citation.ReplaceAllString(bare(r.cell(sh.word)), "")), least-1)
			return slices.ContainsFunc(r.cells[min(texts[1], len(r.cells)):], func(cell string) bool { return wordCount(cell) > word || foreign.MatchString(cell) })
		}
	}
	pairs := most(rows, func(r row) bool { return len(r.cells) == texts[1]+1 })
	tabbed := most(sh.lines, func(l line) bool { return strings.Contains(l.text, "\t") })
	switch first := rows[0]; {
	case most(rows, longer(3)) && (pairs || len(rows) > 1), pairs && (tabbed || len(rows) > 1 && (most(rows, longer(2)) || slices.ContainsFunc(rows, longer(3)))):
		sh.warnf(first.line, "took %.40q for a word, and %.40q for its meaning; a header such as word,meaning says which is which", first.cell(sh.word), first.cell(texts[1]))
		return true, nil
	case pairs && len(rows) > 1 && len(rows) >= len(sh.rows)-1:
		return false, sh.errorf(first.line, "%.40q could be two words, or a word and its meaning: add the header word,meaning, or put each word on its own line", strings.Join(first.cells, ", "))
	case len(rows) > 1 && !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(first.cells) }):
		sh.warnf(first.line, "took all %d columns for words; if only one has them, add a header that names it word", len(first.cells))
	}
	return false, nil
}
