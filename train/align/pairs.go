package align

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
)

const maxLine = 1 << 20

var (
	normalHeading = heading("normal|complex|original|orig|source|src|standard|english|en|wiki|wikipedia|hard|input")
	simpleHeading = heading("simple|simplified|simplification|simpler|target|tgt|dst|easy|output|reference")
	quotedCell    = regexp.MustCompile(`^"([^"]|"")*"$`)
	treebank      = strings.NewReplacer("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}",
		"-lrb-", "(", "-rrb-", ")", "-lsb-", "[", "-rsb-", "]", "-lcb-", "{", "-rcb-", "}", `\/`, "/", `\*`, "*")
)

// heading matches a column's name, such as "Simple" or "simple_sentence".
func heading(names string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\W*(` + names + `)([ _-]?(sentence|sent|text|english|wiki|wikipedia|version)s?)*\W*$`)
}

// ReadPairs reads UTF-8 rows of a normal sentence, a tab and its simple version,
// tokenised or not. It passes over empty rows, and over a header and any title
// above it. A header may put the two in any columns. name is for messages.
func ReadPairs(r io.Reader, name string) ([]Pair, error) {
	var (
		rows    pairRows
		number  int
		scanner = bufio.NewScanner(r)
	)
	scanner.Buffer(nil, maxLine)
	scanner.Split(scanLines)
	for scanner.Scan() {
		number++
		if err := rows.add(scanner.Text(), number); err != nil {
			return nil, fmt.Errorf("%s:%w", name, err)
		}
	}
	switch err := scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s:%d: line is longer than the limit of %d MiB", name, number+1, maxLine>>20)
	case err != nil:
		return nil, fmt.Errorf("reading %s: %w", name, err)
	case rows.title != nil:
		return nil, fmt.Errorf("%s:%w", name, rows.title)
	case rows.pairs == nil:
		return nil, fmt.Errorf("%s: no rows", name)
	}
	return rows.pairs, nil
}

// scanLines splits at LF, CRLF or CR.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := slices.IndexFunc(data, func(b byte) bool { return b == '\n' || b == '\r' })
	if i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

type pairRows struct {
	pairs   []Pair
	columns []int // of the normal and the simple sentence, if a header named them
	width   int   // of that header
	title   error // what is wrong with the first row, unless a header follows
	scanner tokenize.Scanner
}

func (p *pairRows) add(line string, number int) error {
	if strings.ContainsRune(line, 0) {
		return fmt.Errorf("%d: not text: save a workbook as tab-separated text, or name the encoding of UTF-16", number)
	}
	cells := splitCells(line)
	if len(cells) == 0 || p.takeHeader(cells) {
		return nil
	}
	sides, err := p.sides(cells)
	switch {
	case err != nil && len(cells) == 1 && p.pairs == nil && p.columns == nil:
		p.title = cmp.Or(p.title, fmt.Errorf("%d: %w", number, err))
		return nil
	case p.title != nil:
		return p.title
	case err != nil:
		return fmt.Errorf("%d: %w", number, err)
	}
	pair := Pair{p.tokens(sides[0]), p.tokens(sides[1])}
	if pair.Normal == "" || pair.Simple == "" {
		return fmt.Errorf("%d: a sentence has no words", number)
	}
	p.pairs = append(p.pairs, pair)
	return nil
}

// takeHeader reports whether a row names both columns, and if so notes them.
func (p *pairRows) takeHeader(cells []string) bool {
	columns := []int{slices.IndexFunc(cells, normalHeading.MatchString), slices.IndexFunc(cells, simpleHeading.MatchString)}
	if slices.Contains(columns, -1) {
		return false
	}
	p.columns, p.width, p.title = columns, len(cells), nil
	return true
}

// sides returns a row's normal sentence and its simple one.
func (p *pairRows) sides(cells []string) ([]string, error) {
	switch {
	case p.columns == nil:
		if cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }); len(cells) == 2 {
			return cells, nil
		}
	case len(cells) > p.width:
		return nil, fmt.Errorf("the row has %d cells, but the header has %d; is there a tab inside a sentence?", len(cells), p.width)
	case len(cells) > slices.Max(p.columns):
		return []string{cells[p.columns[0]], cells[p.columns[1]]}, nil
	}
	return nil, fmt.Errorf("want a normal sentence, a tab and a simple sentence, or a header with columns named normal and simple; the row has %d cell(s)", len(cells))
}

// splitCells returns a line's cells, without the empty ones at its end. A tab
// always ends a cell, since in published files a quotation mark is part of its
// sentence. Quotes go only where they enclose a cell as a spreadsheet's do.
func splitCells(line string) []string {
	cells, used := strings.Split(strings.ReplaceAll(line, "\uFEFF", ""), "\t"), 0
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); quotedCell.MatchString(cell) {
			cell = strings.TrimSpace(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`))
		}
		if cells[i] = cell; cell != "" {
			used = i + 1
		}
	}
	return cells[:used]
}

// tokens spells a cell as a token cache would.
func (p *pairRows) tokens(cell string) string {
	var text []byte
	for p.scanner.Reset([]byte(treebank.Replace(cell))); p.scanner.Scan(); {
		for _, t := range p.scanner.Sentence() {
			text = append(append(text, t.Text...), ' ')
		}
	}
	return strings.TrimSuffix(string(text), " ")
}
