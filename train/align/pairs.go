package align

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
	"github.com/lexmill/lexmill/tokenize"
)

const maxLine = 1 << 20

var (
	normalHeading = heading("normal|complex|original|orig|source|src|standard|english|en|wiki|wikipedia|hard|input")
	simpleHeading = heading("simple|simplified|simplification|simpler|target|tgt|dst|easy|output|reference")
	treebank      = strings.NewReplacer("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}",
		"-lrb-", "(", "-rrb-", ")", "-lsb-", "[", "-rsb-", "]", "-lcb-", "{", "-rcb-", "}", `\/`, "/", `\*`, "*")
)

// heading matches a column's name, such as "Simple" or "simple_sentence".
func heading(names string) func() *regexp.Regexp {
	return table.Pattern(`(?i)^\W*(` + names + `)([ _-]?(sentence|sent|text|english|wiki|wikipedia|version)s?)*\W*$`)
}

// ReadPairs reads UTF-8 rows of a normal sentence, a tab and its simple version,
// tokenised or not. It passes over empty rows, and over a header and any title
// above it. A header may put the two in any columns. name is for messages.
func ReadPairs(r io.Reader, name string) ([]Pair, error) {
	rows := pairRows{Table: table.Table{Name: name}}
	switch err := (table.Format{MaxLine: maxLine, KeepEmpty: true}).Scan(r, name, rows.add); {
	case err != nil:
		return nil, err
	case rows.title != nil:
		return nil, rows.title
	case rows.pairs == nil:
		return nil, fmt.Errorf("%s: no rows", name)
	}
	return rows.pairs, nil
}

type pairRows struct {
	table.Table // for its Name, and the Width of a header
	pairs       []Pair
	columns     []int // of the normal and the simple sentence, if a header named them
	title       error // what is wrong with the first row, unless a header follows
	scanner     tokenize.Scanner
}

func (p *pairRows) add(row table.Row) error {
	cells := table.SplitTabs(row.Text, table.Unquote)
	if len(cells) == 0 || p.takeHeader(cells) {
		return nil
	}
	sides, err := p.sides(cells)
	switch {
	case err != nil && len(cells) == 1 && p.pairs == nil && p.columns == nil:
		p.title = cmp.Or(p.title, p.Errorf(row.Line, "%w", err))
		return nil
	case p.title != nil:
		return p.title
	case err != nil:
		return p.Errorf(row.Line, "%w", err)
	}
	pair := Pair{p.tokens(sides[0]), p.tokens(sides[1])}
	if pair.Normal == "" || pair.Simple == "" {
		return p.Errorf(row.Line, "a sentence has no words")
	}
	p.pairs = append(p.pairs, pair)
	return nil
}

// takeHeader reports whether a row names both columns, and if so notes them.
func (p *pairRows) takeHeader(cells []string) bool {
	columns := []int{slices.IndexFunc(cells, normalHeading().MatchString), slices.IndexFunc(cells, simpleHeading().MatchString)}
	if slices.Contains(columns, -1) {
		return false
	}
	p.columns, p.Width, p.title = columns, len(cells), nil
	return true
}

// sides returns a row's normal sentence and its simple one.
func (p *pairRows) sides(cells []string) ([]string, error) {
	switch {
	case p.columns == nil:
		if cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }); len(cells) == 2 {
			return cells, nil
		}
	case len(cells) > p.Width:
		return nil, fmt.Errorf("the row has %d cells, but the header has %d; is there a tab inside a sentence?", len(cells), p.Width)
	case len(cells) > slices.Max(p.columns):
		return []string{cells[p.columns[0]], cells[p.columns[1]]}, nil
	}
	return nil, fmt.Errorf("want a normal sentence, a tab and a simple sentence, or a header with columns named normal and simple; the row has %d cell(s)", len(cells))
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
