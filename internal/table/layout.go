package table

// A list is a table with a word in each row, beside numbers or labels. It need have no
// header, so its columns are told by what they hold: most rows have numbers in the same
// places, or labels that repeat. With neither, it may just be several words a line.

import (
	"slices"
	"strings"
)

// Names are what the columns of a kind of list may be called.
type Names struct {
	Asked                  string // by the user, for the column of words; or ""
	Words, Numbers, Labels []string
}

func (n Names) isWord(cell string) bool { return IsName(cell, n.Words...) || IsName(cell, n.Asked) }

// SniffNumbers looks for columns of words and of numbers, and reports whether half of the
// rows or more have them. If none does, the width is 0.
func (t *Table) SniffNumbers() (common bool) {
	agreed, tried := t.Sniff(Separators, func(r Row) int {
		// A cell with both a word and a number is a sign of the wrong separator.
		isWord := func(cell string) bool {
			return cell != "" && !IsNumber(cell) && !slices.ContainsFunc(strings.Fields(cell), IsNumber)
		}
		if !slices.ContainsFunc(r.Cells, IsNumber) || !slices.ContainsFunc(r.Cells, isWord) {
			return 0
		}
		return len(r.Cells)
	})
	for column := range t.Width {
		numbers := Count(agreed, func(r Row) bool { return IsNumber(r.Cells[column]) })
		words := Count(agreed, func(r Row) bool { return !IsMissing(r.Cells[column]) }) - numbers
		if numbers > words {
			t.Numeric = append(t.Numeric, column)
		} else if words > 0 {
			t.Text = append(t.Text, column)
		}
	}
	return agreed != nil && 2*len(agreed) >= tried
}

// SniffLabels reports whether the rows are a table without numbers, such as one of words
// and their levels. That has a header, or a column of labels that repeat.
func (t *Table) SniffLabels(n Names) bool {
	t.Text, t.Numeric = nil, nil
	for _, separator := range []byte(Separators) {
		for i, r := range t.Top() {
			r.Cells = Split(r.Text, separator)
			// "word, level" is a header; "word, work, world" and the title "word list" are not.
			if word := slices.IndexFunc(r.Cells, n.isWord); word >= 0 && len(r.Cells) > 1 && (n.Asked != "" ||
				r.Find(n.Labels...) >= 0 && (i == 0 || separator != ' ' && len(Split(t.Rows[0].Text, separator)) == 1)) {
				t.Separator, t.Width, t.Text = separator, len(r.Cells), []int{word}
				return true
			}
		}
		rows, tried := t.Sniff(string(separator), func(r Row) int { return len(r.Cells) })
		if 2*len(rows) <= tried {
			continue
		}
		labelled := n.Asked != ""
		for column := range t.Width {
			distinct := map[string]bool{}
			for _, r := range rows {
				distinct[r.Cells[column]] = true
			}
			if len(rows) < 4 || 2*len(distinct) > len(rows) {
				t.Text = append(t.Text, column)
			} else if len(distinct) > 1 || !distinct[""] {
				labelled = true
			}
		}
		return labelled && len(t.Text) > 0
	}
	return false
}
