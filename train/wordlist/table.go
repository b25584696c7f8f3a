package wordlist

import (
	"slices"
	"strings"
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
		if r = t.joinPhrase(r, t.word); len(r.cells) > t.width {
			return nil, s.errorf(r.line, "has %d columns, and the table has %d; put quotes round a word or number that holds a %q", len(r.cells), t.width, t.separator)
		}
		if len(r.cells) == 1 && len(t.numeric) > 0 && slices.ContainsFunc(strings.FieldsFunc(line.text, isSeparator)[1:], isNumber) {
			return nil, s.errorf(r.line, "the other lines have %q between their columns, and %.40q has not", t.separator, line.text)
		}
		t.rows = append(t.rows, r)
	}
	if len(t.rows) == 0 {
		return nil, s.empty()
	}
	t.dropSingleQuotes()
	return t, nil
}

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }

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
	// Rows stand above a header only where files were joined.
	if header > 0 && !slices.ContainsFunc(top[:header], func(l line) bool { return !t.fits(t.row(l)) }) && len(t.numeric) > 0 && header > 1 {
		t.header = t.row(top[header])
		return 0, nil
	}
	if header < 0 {
		if len(t.numeric) == 0 {
			return 0, nil
		}
		first = slices.IndexFunc(top, func(l line) bool { return !isComment(l.text) && t.fits(t.joinPhrase(t.row(l), t.firstText())) })
		if first < 0 {
			return 0, t.errorf(top[0].number, "none of the first %d lines is a word with a number", len(top))
		}
		if r := t.row(top[first]); !t.fits(r) {
			return 0, t.errorf(r.line, "%.40q may be a title or a row: begin a title with #, or put quotes round a phrase", top[first].text)
		}
		if first == 0 || !t.couldBeHeader(t.row(top[first-1])) {
			t.warnOfTitle(top[:first])
			return first, nil
		}
		header = first - 1
		t.warnf(top[header].number, "took %.40q for a header", top[header].text)
	}
	t.warnOfTitle(top[:header])
	if t.header = t.row(top[header]); t.separator == ' ' {
		if len(t.header.cells) > t.width && t.header.cells[0] == "#" {
			t.header.cells = t.header.cells[1:]
		}
		if len(t.header.cells) != t.width { // a name has a space, so none can be placed
			t.header.cells = nil
		}
	} else {
		t.width = len(t.header.cells)
	}
	return header + 1, nil
}

func (t *table) warnOfTitle(lines []line) {
	if i := slices.IndexFunc(lines, func(l line) bool { return !isComment(l.text) }); i >= 0 {
		t.warnf(lines[i].number, "took %.40q for a title", lines[i].text)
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
