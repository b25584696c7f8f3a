package table

// Once a list's layout is known, a row is known by its numbers. The header is the line with
// names in their places, and a line that starts with # is a comment unless it has them. No
// row below is passed over: one that would put a cell in the wrong column is refused.

import (
	"slices"
	"strings"
)

// CutList cuts a list that has been sniffed, finds its header and its column of words, and
// leaves only its rows.
func (t *Table) CutList(n Names) error {
	t.Cut()
	if err := t.findHeader(n); err != nil {
		return err
	}
	if n.Asked != "" || len(t.Text) != 1 {
		var err error
		if t.Word, err = t.Column("word", n.Asked, n.Words...); err != nil {
			return err
		}
		if n.Asked == "" && !slices.Contains(t.Text, t.Word) {
			return t.Ambiguous("word", "words", t.Text)
		}
	}
	t.Rows = slices.DeleteFunc(t.Rows, func(r Row) bool { return r.IsComment() && !t.fits(r) })
	for i, r := range t.Rows {
		t.Rows[i] = t.JoinPhrase(r)
		if err := t.checkShape(t.Rows[i]); err != nil {
			return err
		}
	}
	t.dropSingleQuotes()
	return nil
}

// fits reports whether a row has numbers where the table does.
func (t *Table) fits(r Row) bool { return t.anyNumeric(r, IsNumber) }

func (t *Table) anyNumeric(r Row, test func(cell string) bool) bool {
	return slices.ContainsFunc(t.Numeric, func(column int) bool { return test(r.Cell(column)) })
}

// findHeader takes the first column of text for the words, until the header says otherwise.
func (t *Table) findHeader(n Names) error {
	if len(t.Text) > 0 {
		t.Word = t.Text[0]
	}
	top := t.Top()
	header := slices.IndexFunc(top, func(r Row) bool { return t.isHeader(r, n) })
	switch {
	case header > 1 && t.fits(top[header-1]) && t.fits(top[header-2]):
		// Rows stand above it, so it is that of a second file, joined to the first.
		t.setHeader(top[header])
		return nil
	case header < 0 && len(t.Numeric) == 0:
		return nil
	case header < 0:
		first, err := t.firstRow()
		if err != nil || first == 0 || !t.couldBeHeader(top[first-1]) {
			t.DropTitle(first)
			return err
		}
		header = first - 1
		t.Warnf(top[header].Line, "took %.40q for a header", top[header].Text)
	}
	switch t.Behead(header); {
	case t.Separator != ' ':
		t.Width = len(t.Header.Cells)
	case len(t.Header.Cells) == t.Width+1 && t.Header.Cells[0] == "#":
		t.setHeader(Row{t.Header.Line, t.Header.Text, t.Header.From(1)})
	case len(t.Header.Cells) != t.Width: // a name has a space, so none can be placed
		t.Header.Cells = nil
	}
	return nil
}

// isHeader reports whether a row names a column in a usual way, or as asked.
func (t *Table) isHeader(r Row, n Names) bool {
	if len(t.Numeric) == 0 {
		return n.isWord(r.Cell(t.Word))
	}
	return t.couldBeHeader(r) && (t.Separator != ' ' || len(r.Cells) <= t.Width+1) &&
		(n.isWord(r.Cell(t.Word)) && len(r.Cells) >= t.Width || t.anyNumeric(r, func(cell string) bool { return IsName(cell, n.Numbers...) }))
}

// couldBeHeader reports whether a row has names where the table has numbers.
func (t *Table) couldBeHeader(r Row) bool {
	return len(r.Cells) > 1 && !slices.ContainsFunc(r.Cells, StartsWithDigit) && t.anyNumeric(r, func(cell string) bool { return !IsMissing(cell) })
}

// firstRow finds the first line with a number in its place, even a faulty one.
func (t *Table) firstRow() (int, error) {
	for i, r := range t.Top() {
		switch {
		case r.IsComment():
		case t.fits(r), len(r.Cells) == t.Width && t.anyNumeric(r, StartsWithDigit):
			return i, nil
		case t.fits(t.JoinPhrase(r)):
			return 0, t.Errorf(r.Line, "%.40q may be a title or a row: begin a title with #, or put quotes round a phrase", r.Text)
		}
	}
	return 0, t.Errorf(t.Rows[0].Line, "none of the first %d lines is a word with a number", len(t.Top()))
}

// JoinPhrase mends a row that was cut at the spaces of a phrase. It leaves one whose spare
// cells may be parts of a number, as in "the 1 234".
func (t *Table) JoinPhrase(r Row) Row {
	end := t.Word + 1 + len(r.Cells) - t.Width
	if t.Separator == ' ' && len(r.Cells) > t.Width && end <= len(r.Cells) && !slices.ContainsFunc(r.Cells[t.Word:end], IsNumber) {
		r.Cells = slices.Concat(r.Cells[:t.Word], []string{strings.Join(r.Cells[t.Word:end], " ")}, r.Cells[end:])
	}
	return r
}

func (t *Table) checkShape(r Row) error {
	if len(r.Cells) > t.Width {
		return t.Errorf(r.Line, "has %d columns, and the table has %d; put quotes round a word or number that holds a %q", len(r.Cells), t.Width, t.Separator)
	}
	if len(r.Cells) != 1 || t.Width == 1 {
		return nil
	}
	if err := t.CheckClosed(r); err != nil {
		return err
	}
	parts := strings.FieldsFunc(r.Cells[0], func(r rune) bool { return strings.ContainsRune(Separators, r) })
	if len(parts) > 1 && slices.ContainsFunc(parts, IsNumber) && len(t.Numeric) > 0 {
		return t.Errorf(r.Line, "the other lines have %q between their columns, and %.40q has not", t.Separator, r.Text)
	}
	return nil
}

// dropSingleQuotes unquotes the words if all are quoted, for a few that look so,
// such as 'n', are spelt that way.
func (t *Table) dropSingleQuotes() {
	for _, r := range t.Rows {
		if word := r.Cell(t.Word); len(word) < 3 || word[0] != '\'' || word[len(word)-1] != '\'' {
			return
		}
	}
	for _, r := range t.Rows {
		word := r.Cells[t.Word]
		r.Cells[t.Word] = strings.TrimSpace(word[1 : len(word)-1])
	}
}
