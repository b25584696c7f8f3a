// Package table reads a table of words as people really save it.
//
// Such a file does not say how it is written. It may have any line ending and any
// separator, quotes that enclose a cell and others that are part of one, empty rows, a
// title, a header or several, and the numbers of any country. Nor can that be told from
// the text alone: "wet 1,57" has two cells at its comma and two at its space. What
// settles it is what the columns are meant to hold, which only the caller knows. So a
// caller takes these steps, and says at each what it is looking for:
//
//  1. [Format.Read] divides the file into lines (lines.go).
//  2. [Table.Sniff] finds the separator under which most of them make sense
//     (sniff.go), and [Table.Cut] divides them into cells there (cells.go).
//  3. [Table.Behead] sets the header apart, and drops a title (header.go).
//  4. [Table.Column] finds a column by its name, and [Table.Numbers]
//     reads one of numbers (numbers.go).
//
// Two kinds of table have steps of their own: those of sentences (sentences.go), and
// those of words beside numbers or labels (layout.go, list.go).
//
// What could be read in two ways is refused, with the file and line. A line that is
// passed over, and could have been a faulty row, gets a warning.
package table

import (
	"fmt"
	"regexp"
	"sync"
)

// A Table is a file's rows, and what has been found out about them so far.
type Table struct {
	Name string // of the file, for messages
	Rows []Row

	// Header has no cells if there is none. Its line is then the file's first.
	Header Row

	Separator byte // a space stands for any run of spaces and tabs
	Width     int  // of the header, or else of most rows

	Text, Numeric []int // the columns that may hold the words, and those of numbers
	Word          int   // the column that does hold them

	warn func(string)
}

// A Row is a line of a file.
type Row struct {
	Line  int      // from 1
	Text  string   // as it is written
	Cells []string // once it is cut: trimmed and unquoted, without the empty ones at its end
}

// Cell returns the cell in a column, from 0, or "" if the row has none there.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// From returns the cells from a column on.
func (r Row) From(column int) []string { return r.Cells[min(column, len(r.Cells)):] }

// Errorf returns an error that names the file and a line.
func (t *Table) Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", t.Name, line, fmt.Errorf(format, args...))
}

// Warnf gives a warning that names the file and a line.
func (t *Table) Warnf(line int, format string, args ...any) {
	if t.warn != nil {
		t.warn(t.Errorf(line, format, args...).Error())
	}
}

// Pattern returns a regular expression for cells or lines. It is compiled when first
// used, since most commands read no table and should not start more slowly for them.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
