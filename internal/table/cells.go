package table

// Split reads whatever encoding/csv does, and alike. But a list may also have the token "
// in it, padding after a closing quote, or runs of spaces for a separator. encoding/csv
// refuses those, or with LazyQuotes takes the rest of the line for one cell. So it only
// judges the files in which every quote must be a spreadsheet's (sentences.go).

import (
	"slices"
	"strings"
	"unicode"
)

// Cut divides every row at the table's separator.
func (t *Table) Cut() {
	for i, r := range t.Rows {
		t.Rows[i].Cells = Split(r.Text, t.Separator)
	}
}

// Split returns a line's cells. A quote that does not enclose a whole cell is literal.
func Split(text string, separator byte) (cells []string) {
	padding := func(r rune) bool { return unicode.IsSpace(r) && (separator == ' ' || r != rune(separator)) }
	ends := string(separator)
	if separator == ' ' {
		ends = " \t"
	}
	for text != "" {
		text = strings.TrimLeftFunc(text, padding)
		cell, rest, ok := CutQuoted(text)
		if separator != ' ' {
			rest = strings.TrimLeftFunc(rest, padding)
		}
		if !ok || rest != "" && !strings.Contains(ends, rest[:1]) {
			cell, rest = text, ""
			if i := strings.IndexAny(text, ends); i >= 0 {
				cell, rest = text[:i], text[i:]
			}
		}
		cells, text = append(cells, strings.TrimSpace(cell)), rest[min(1, len(rest)):]
	}
	return TrimEnd(cells)
}

// CutQuoted cuts a string in double quotes, within which "" is a quote, from the
// start of text.
func CutQuoted(text string) (inside, rest string, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", "", false
	}
	for i := 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
		}
	}
	return "", "", false
}

// Unquote removes the quotes that enclose a cell as a spreadsheet's do.
func Unquote(cell string) string {
	if inside, rest, ok := CutQuoted(cell); ok && rest == "" {
		return inside
	}
	return cell
}

// TrimEnd drops the empty cells at the end of a row.
func TrimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// IsMissing reports whether a cell is empty, or says that it has no value.
func IsMissing(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"}, cell)
}
