package table

// Published sets of sentences are tab-separated with no quoting: a quotation mark is part
// of its sentence, closed or not. So here a tab always ends a cell, and one tab makes a
// file tab-separated. Only a file without any is read as CSV. Sentences are full of commas
// and quotes, so that must then be strictly CSV, and spaces never part its cells.

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
)

// SplitTabs returns the cells between a line's tabs, as unquote leaves them.
func SplitTabs(text string, unquote func(cell string) string) []string {
	cells := strings.Split(text, "\t")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(unquote(strings.TrimSpace(cell)))
	}
	return TrimEnd(cells)
}

// HasTab reports whether a row has a tab between cells.
func (r Row) HasTab() bool { return strings.Contains(strings.TrimSpace(r.Text), "\t") }

// CutSentences finds the separator and divides every row at it. unquote is for
// [SplitTabs], and fits says whether a row of CSV was cut in the right places.
func (t *Table) CutSentences(unquote func(cell string) string, fits func(Row) bool) error {
	const tried = 20 // rows; few, since fits may have to search a sentence
	var sample []Row
	for _, r := range t.Rows {
		if r.HasTab() {
			sample = nil
			break
		}
		if len(sample) < tried && strings.TrimSpace(r.Text) != "" {
			sample = append(sample, r)
		}
	}
	separator, _ := vote(sample, ",;|", func(r Row, separator byte) int {
		if checkCSV(r.Text, separator) != nil || !fits(r) {
			return 0
		}
		return 1
	})
	t.Separator = cmp.Or(separator, '\t')
	for i, r := range t.Rows {
		if t.Separator == '\t' {
			t.Rows[i].Cells = SplitTabs(r.Text, unquote)
			continue
		}
		if err := checkCSV(r.Text, t.Separator); err != nil {
			return t.Errorf(r.Line, "%w (the file has no tabs, so it was read as CSV)", err)
		}
		t.Rows[i].Cells = Split(r.Text, t.Separator)
	}
	return nil
}

// checkCSV refuses a line with a quote that no spreadsheet would have written.
func checkCSV(text string, separator byte) error {
	if !strings.Contains(text, `"`) {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(strings.TrimSpace(text)))
	reader.Comma, reader.TrimLeadingSpace = rune(separator), true
	_, err := reader.Read()
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		return fmt.Errorf("column %d: %w", bad.Column, bad.Err)
	}
	return err
}
