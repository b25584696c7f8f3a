package table

// A header is known by the names in it, which are the caller's. Whatever stands above it is
// a title. A title could be a faulty row, so passing one over gets a warning.

import (
	"slices"
	"strconv"
	"strings"
)

// maxTitle is the number of lines that may stand above the first row.
const maxTitle = 50

// Top returns the rows among which a header may be.
func (t *Table) Top() []Row { return t.Rows[:min(len(t.Rows), maxTitle)] }

// Behead makes Rows[i] the header, and drops it and the title above it.
func (t *Table) Behead(i int) {
	header := t.Rows[i]
	t.DropTitle(i)
	t.setHeader(header)
}

// setHeader drops every copy of the header, since files that were joined repeat it.
func (t *Table) setHeader(header Row) {
	t.Header = header
	t.Rows = slices.DeleteFunc(t.Rows, func(r Row) bool { return slices.Equal(r.Cells, header.Cells) })
}

// DropTitle drops the first n rows.
func (t *Table) DropTitle(n int) {
	if i := slices.IndexFunc(t.Rows[:n], func(r Row) bool { return !r.IsComment() }); i >= 0 {
		t.WarnOfTitle(t.Rows[i])
	}
	t.Rows = t.Rows[n:]
}

// WarnOfTitle says that a row was passed over.
func (t *Table) WarnOfTitle(r Row) { t.Warnf(r.Line, "took %.40q for a title", r.Text) }

// IsName reports whether a cell is one of the names. It ignores letter case, and the mark
// of a header written as a comment.
func IsName(cell string, names ...string) bool {
	bare := strings.TrimLeft(cell, "# ")
	return slices.ContainsFunc(names, func(name string) bool {
		return name != "" && (strings.EqualFold(cell, name) || strings.EqualFold(bare, name))
	})
}

// Find returns the first column in which a row has one of the names, or -1.
func (r Row) Find(names ...string) int {
	return slices.IndexFunc(r.Cells, func(cell string) bool { return IsName(cell, names...) })
}

// Headed reports whether the header gives a column one of the names.
func (t *Table) Headed(column int, names ...string) bool {
	return IsName(t.Header.Cell(column), names...)
}

// Column returns the column that the user has asked for in a setting, by its name or by its
// number from 1. If asked is "", it is the one with the earliest of the usual names, or -1.
func (t *Table) Column(setting, asked string, usual ...string) (int, error) {
	if asked != "" {
		usual = []string{asked}
	}
	for _, name := range usual {
		if i := t.Header.Find(name); i >= 0 {
			if (Row{Cells: t.Header.From(i + 1)}).Find(name) >= 0 {
				return 0, t.Errorf(t.Header.Line, "two columns are named %q: set %s to the number of one", name, setting)
			}
			return i, nil
		}
	}
	switch n, _ := strconv.Atoi(asked); {
	case asked == "":
		return -1, nil
	case n >= 1 && n <= t.Width:
		return n - 1, nil
	case t.Header.Cells == nil:
		return 0, t.Errorf(t.Header.Line, "%s is %q, but the file has no header: give a number from 1 to %d", setting, asked, t.Width)
	}
	return 0, t.Errorf(t.Header.Line, "%s is %q, but the columns are %.40q", setting, asked, t.Header.Cells)
}

// Ambiguous returns the error that asks for a setting, when not just one column has the
// contents that are wanted.
func (t *Table) Ambiguous(setting, contents string, columns []int) error {
	if len(columns) == 0 {
		return t.Errorf(t.Header.Line, `found no column of %s: name it, such as %s = "1"`, contents, setting)
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		if names[i] = t.Header.Cell(column); names[i] == "" {
			names[i] = strconv.Itoa(column + 1)
		}
	}
	return t.Errorf(t.Header.Line, "the columns %.40q all hold %s: name one, such as %s = %.40q, or remove the others", names, contents, setting, names[0])
}
