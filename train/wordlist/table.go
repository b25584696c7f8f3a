package wordlist

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// A table is a file's rows, below any title and header.
type table struct {
	*source
	layout
	header row // without cells if there is none
	rows   []row
	word   int // the column of words
}

type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (s *source) table(l layout, c Columns) (t *table, err error) {
	t = &table{source: s, layout: l}
	first, err := t.readTop(c)
	if err != nil {
		return nil, err
	}
	if t.word, err = t.wordColumn(c.Word); err != nil {
		return nil, err
	}
	for _, line := range s.lines[first:] {
		r := t.row(line)
		// Files that were joined repeat their header.
		if isComment(line.text) && !t.fits(r) || slices.Equal(r.cells, t.header.cells) {
			continue
		}
		r = t.joinPhrase(r, t.word)
		if err := t.checkShape(r, line.text); err != nil {
			return nil, err
		}
		t.rows = append(t.rows, r)
	}
	if len(t.rows) == 0 {
		return nil, s.empty()
	}
	t.dropSingleQuotes()
	return t, nil
}

// checkShape refuses a row that would put part of a cell in the wrong column.
func (t *table) checkShape(r row, text string) error {
	if len(r.cells) > t.width {
		return t.errorf(r.line, "has %d columns, and the table has %d; put quotes round a word or number that holds a %q", len(r.cells), t.width, t.separator)
	}
	if len(r.cells) != 1 || t.width == 1 {
		return nil
	}
	if strings.HasPrefix(text, `"`) && strings.Count(text, `"`) == 1 {
		return t.errorf(r.line, "a quote is not closed; a cell cannot run over two lines")
	}
	parts := strings.FieldsFunc(r.cells[0], func(r rune) bool { return strings.ContainsRune(separators, r) })
	if len(parts) > 1 && slices.ContainsFunc(parts, isNumber) && len(t.numeric) > 0 {
		return t.errorf(r.line, "the other lines have %q between their columns, and %.40q has not", t.separator, text)
	}
	return nil
}

func (t *table) row(l line) row { return row{l.number, split(l.text, t.separator)} }

// fits reports whether a row has numbers where the table does.
func (t *table) fits(r row) bool {
	return slices.ContainsFunc(t.numeric, func(column int) bool { return isNumber(r.cell(column)) })
}

// readTop finds the header, and returns the index of the line that the rows
// begin on. A title could be a faulty row, so passing one over gets a warning.
func (t *table) readTop(c Columns) (first int, err error) {
	top := t.lines[:min(len(t.lines), maxTitle)]
	header := slices.IndexFunc(top, func(l line) bool { return t.isHeader(t.row(l), c) })
	switch {
	case header > 1 && t.fits(t.row(top[header-1])) && t.fits(t.row(top[header-2])):
		// Rows stand above it, so it is that of a second file, joined to the first.
		t.header = t.row(top[header])
		return 0, nil
	case header < 0 && len(t.numeric) == 0:
		return 0, nil
	case header < 0:
		if first, err = t.firstRow(top); err != nil {
			return 0, err
		}
		if first == 0 || !t.couldBeHeader(t.row(top[first-1])) {
			t.warnOfTitle(top[:first])
			return first, nil
		}
		header = first - 1
		t.warnf(top[header].number, "took %.40q for a header", top[header].text)
	}
	t.warnOfTitle(top[:header])
	t.setHeader(t.row(top[header]))
	return header + 1, nil
}

// firstRow finds the first line with a number in its place, even a faulty one.
func (t *table) firstRow(top []line) (int, error) {
	for i, l := range top {
		r := t.row(l)
		faulty := len(r.cells) == t.width && slices.ContainsFunc(t.numeric, func(column int) bool { return startsWithDigit(r.cell(column)) })
		switch {
		case isComment(l.text):
		case t.fits(r), faulty:
			return i, nil
		case t.fits(t.joinPhrase(r, t.firstText())):
			return 0, t.errorf(r.line, "%.40q may be a title or a row: begin a title with #, or put quotes round a phrase", l.text)
		}
	}
	return 0, t.errorf(top[0].number, "none of the first %d lines is a word with a number", len(top))
}

func (t *table) setHeader(r row) {
	t.header = r
	switch {
	case t.separator != ' ':
		t.width = len(r.cells)
	case len(r.cells) == t.width+1 && r.cells[0] == "#":
		t.header.cells = r.cells[1:]
	case len(r.cells) != t.width: // a name has a space, so none can be placed
		t.header.cells = nil
	}
}

func (s *source) warnOfTitle(lines []line) {
	if i := slices.IndexFunc(lines, func(l line) bool { return !isComment(l.text) }); i >= 0 {
		s.warnf(lines[i].number, "took %.40q for a title", lines[i].text)
	}
}

func (t *table) firstText() int {
	if len(t.text) == 0 {
		return 0
	}
	return t.text[0]
}

// isHeader reports whether a row names a column in a usual way, or as asked.
func (t *table) isHeader(r row, c Columns) bool {
	if len(t.numeric) == 0 {
		return isName(r.cell(t.firstText()), wordNames) || c.Word != "" && isName(r.cell(t.firstText()), []string{c.Word})
	}
	names := slices.Concat(tfNames, dfNames, ratingNames, rankNames, []string{c.TF, c.DF, c.Rating})
	return t.couldBeHeader(r) && (t.separator != ' ' || len(r.cells) <= t.width+1) &&
		(isName(r.cell(t.firstText()), wordNames) && len(r.cells) >= t.width ||
			slices.ContainsFunc(t.numeric, func(column int) bool { return r.cell(column) != "" && isName(r.cell(column), names) }))
}

// couldBeHeader reports whether a row has names where the table has numbers.
func (t *table) couldBeHeader(r row) bool {
	return len(r.cells) > 1 && !slices.ContainsFunc(r.cells, startsWithDigit) &&
		slices.ContainsFunc(t.numeric, func(column int) bool { return !isMissing(r.cell(column)) })
}

// joinPhrase mends a row that was split at the spaces of a phrase. It leaves one
// whose spare cells may be parts of a number, as in "the 1 234".
func (t *table) joinPhrase(r row, word int) row {
	end := word + 1 + len(r.cells) - t.width
	if t.separator != ' ' || len(r.cells) <= t.width || end > len(r.cells) || slices.ContainsFunc(r.cells[word:end], isNumber) {
		return r
	}
	return row{r.line, slices.Replace(r.cells, word, end, strings.Join(r.cells[word:end], " "))}
}

// dropSingleQuotes unquotes the words if all are quoted, for a few that look so,
// such as 'n', are spelt that way.
func (t *table) dropSingleQuotes() {
	for _, r := range t.rows {
		if word := r.cell(t.word); len(word) < 3 || word[0] != '\'' || word[len(word)-1] != '\'' {
			return
		}
	}
	for _, r := range t.rows {
		word := r.cells[t.word]
		r.cells[t.word] = strings.TrimSpace(word[1 : len(word)-1])
	}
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
			if sum += v; v > value || v == value && isName(w, totalNames) {
				greatest, word, value = i, w, v
			}
		}
	}
	label := strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	if n < 2 || word != "" && !isName(label, totalNames) {
		return -1
	}
	excess := (2*value - sum) / value
	if label != word || math.Abs(excess) < 1e-9 && n > 2 || excess > 0 && n > 3 && (word == "" || word != strings.ToLower(word)) {
		return greatest
	}
	return -1
}
