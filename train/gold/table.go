package gold

// The published sets are tab-separated with no quoting: a quotation mark is
// part of its sentence, closed or not. A CSV parser would take one for the
// start of a cell and swallow the rows after it. So a row is always one line,
// and a tab always ends a cell. Only a file without tabs is read as CSV.

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	maxFile = 1 << 30
	maxLine = 1 << 20
	sniffed = 20 // rows by which the separator is told
)

// A record is a line's cells, trimmed, without the empty ones at its end.
type record struct {
	line    int
	cells   []string
	raw     []string // what lay between the tabs, if the line has a quotation mark
	origins []string // if it is arranged, where each cell came from
}

func (r record) cell(i int) string {
	if i >= 0 && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// from returns the cells from i on.
func (r record) from(i int) []string { return r.cells[min(i, len(r.cells)):] }

// column names a cell as the file has it, for a message.
func (r record) column(i int) string {
	if i < len(r.origins) {
		return r.origins[i]
	}
	return fmt.Sprint("column ", i+1)
}

func isArranged(rec record) bool { return rec.origins != nil }

// readTable returns the rows of a file of words in sentences, without its empty
// rows and headers, and the layout of most.
func readTable(r io.Reader, name string) ([]record, layout, error) {
	records, err := people.readRecords(r, name, func(rec record) bool {
		return len(pairs(rec)) > 0 || sentenceFirst.hasWord(rec) || layoutOf(rec) != sentenceFirst
	})
	if err == nil {
		records, err = people.behead(slices.DeleteFunc(records, isEmpty), name)
	}
	switch {
	case err != nil:
		return nil, layout{}, err
	case len(records) == 0:
		return nil, layout{}, fmt.Errorf("%s: no rows", name)
	case isArranged(records[0]):
		return records, arranged, nil
	}
	columns := commonest(records, layoutOf)
	if columns != sentenceFirst {
		columns.keepQuotes(records)
	}
	return records, columns, nil
}

func isEmpty(rec record) bool { return len(rec.cells) == 0 && !isArranged(rec) }

func (l layout) hasWord(rec record) bool {
	return len(rec.cell(l.word)) <= maxWord && len(occurrences(rec.cell(l.sentence), rec.cell(l.word))) > 0
}

// readRecords returns a record for every line, empty or not. fits says whether a
// line was split at the right separator.
func (s side) readRecords(r io.Reader, name string, fits func(record) bool) ([]record, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(r, maxFile+1)); err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	if text.Len() > maxFile {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB; split it", name, maxFile>>20)
	}
	var lines []string
	for line := range strings.Lines(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(text.String())) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
		switch {
		case len(line) > maxLine:
			return nil, fmt.Errorf("%s:%d: line is longer than the limit of %d MiB", name, len(lines), maxLine>>20)
		case strings.ContainsRune(line, 0):
			return nil, fmt.Errorf("%s:%d: not text: save a workbook as tab-separated text, or name the encoding of UTF-16", name, len(lines))
		}
	}
	records := make([]record, len(lines))
	if known := (fieldRoles{}); isJSON(lines) {
		for i, line := range lines {
			rec, err := known.record(line, s)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
			records[i], records[i].line = rec, i+1
		}
		return records, nil
	}
	sep := separator(lines, fits)
	for i, line := range lines {
		cells, err := split(line, sep)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w (the file has no tabs, so it was read as CSV)", name, i+1, err)
		}
		records[i] = record{line: i + 1, cells: cells}
		if sep == '\t' && strings.Contains(line, `"`) {
			records[i].raw = strings.Split(line, "\t")
		}
	}
	return records, nil
}

// separator returns a tab if the file has one between cells, and otherwise
// whichever separator makes most sense of its first rows.
func separator(lines []string, fits func(record) bool) rune {
	var sample []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if strings.Contains(line, "\t") {
			return '\t'
		}
		if line != "" && len(sample) < sniffed {
			sample = append(sample, line)
		}
	}
	best, most := '\t', 0
	for _, sep := range ",;|" {
		n := 0
		for _, line := range sample {
			if cells, err := split(line, sep); err == nil && len(cells) > 1 && fits(record{cells: cells}) {
				n++
			}
		}
		if n > most {
			best, most = sep, n
		}
	}
	return best
}

func split(line string, sep rune) ([]string, error) {
	var cells []string
	if sep == '\t' {
		for cell := range strings.SplitSeq(line, "\t") {
			cells = append(cells, unquote(strings.TrimSpace(cell)))
		}
	} else {
		reader := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
		reader.Comma, reader.TrimLeadingSpace = sep, true
		var err error
		cells, err = reader.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("column %d: %w", bad.Column, bad.Err)
		}
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return trimEnd(cells), nil
}

func trimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// unquote removes the quotes that a spreadsheet puts round a cell. An opening
// quote with a space after it is a token of the sentence, and stays. Those inside
// need not be doubled, as in LexMTurk they are not.
func unquote(cell string) string {
	if len(cell) < 2 || cell[0] != '"' || cell[1] == ' ' || cell[len(cell)-1] != '"' {
		return cell
	}
	return strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
}
