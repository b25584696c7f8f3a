package wordlist

// No one line tells a list's separator: "wet 1,57" splits at its comma as well as
// "wet,157" does. So each separator is tried on a sample of lines, and the one
// that most often gives the same number of cells, some words and some numbers, wins.

import (
	"slices"
	"strings"
	"unicode"
)

// separators are in order of preference. A space stands for any run of white space.
const separators = "\t;,| "

const (
	sampleSize = 1000 // lines
	maxTitle   = 50   // lines above the first row
)

// A layout is how a table's lines divide into columns.
type layout struct {
	separator byte
	width     int   // of most rows
	text      []int // the columns that may hold the words
	numeric   []int
}

// sample returns the cells of lines spread over the file, comments aside.
func (s *source) sample(separator byte) (rows [][]string) {
	for i := 0; i < len(s.lines); i += 1 + len(s.lines)/sampleSize {
		if text := s.lines[i].text; !isComment(text) {
			rows = append(rows, split(text, separator))
		}
	}
	return rows
}

func isComment(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, ` "`), "#") }

// numericLayout returns the best layout with words and numbers, or the zero value,
// and whether half of the lines or more agree with it.
func (s *source) numericLayout() (best layout, common bool) {
	var agreeing [][]string
	for _, separator := range []byte(separators) {
		rows := s.sample(separator)
		lines := len(rows)
		if rows = commonestWidth(slices.DeleteFunc(rows, func(cells []string) bool { return !hasWordAndNumber(cells) })); len(rows) > len(agreeing) {
			best, agreeing, common = layout{separator: separator, width: len(rows[0])}, rows, 2*len(rows) >= lines
		}
	}
	for column := range best.width {
		numbers, words := 0, 0
		for _, cells := range agreeing {
			if isNumber(cells[column]) {
				numbers++
			} else if !isMissing(cells[column]) {
				words++
			}
		}
		if numbers > words {
			best.numeric = append(best.numeric, column)
		} else if words > 0 {
			best.text = append(best.text, column)
		}
	}
	return best, common
}

// hasWordAndNumber is false if a cell has both, a sign of the wrong separator.
func hasWordAndNumber(cells []string) bool {
	words := slices.DeleteFunc(slices.Clone(cells), isNumber)
	return len(words) < len(cells) && slices.ContainsFunc(words, func(cell string) bool {
		return cell != "" && !slices.ContainsFunc(strings.Fields(cell), isNumber)
	})
}

// commonestWidth returns the rows of the commonest width, the narrower of equals.
func commonestWidth(rows [][]string) (most [][]string) {
	byWidth := map[int][][]string{}
	for _, cells := range rows {
		byWidth[len(cells)] = append(byWidth[len(cells)], cells)
		if same := byWidth[len(cells)]; len(same) > len(most) || len(same) == len(most) && len(cells) < len(most[0]) {
			most = same
		}
	}
	return most
}

// labelledLayout tells a table without numbers, such as one of words and their
// levels, from a list with several words a line. The table has a header, or a
// column of labels that repeat.
func (s *source) labelledLayout(c Columns) (layout, bool) {
	for _, separator := range []byte(separators) {
		for _, line := range s.lines[:min(len(s.lines), maxTitle)] {
			cells := split(line.text, separator)
			word := slices.IndexFunc(cells, func(cell string) bool {
				return isName(cell, wordNames) || c.Word != "" && isName(cell, []string{c.Word})
			})
			if word >= 0 && len(cells) > 1 && (c.Word != "" || s.looksLikeHeader(line, cells, separator)) {
				return layout{separator: separator, width: len(cells), text: []int{word}}, true
			}
		}
		sample := s.sample(separator)
		rows := commonestWidth(sample)
		if 2*len(rows) <= len(sample) || len(rows[0]) < 2 {
			continue
		}
		l, labelled := layout{separator: separator, width: len(rows[0])}, c.Word != ""
		for column := range l.width {
			distinct := map[string]bool{}
			for _, cells := range rows {
				distinct[cells[column]] = true
			}
			if len(rows) < 4 || 2*len(distinct) > len(rows) {
				l.text = append(l.text, column)
			} else if len(distinct) > 1 || !distinct[""] {
				labelled = true
			}
		}
		return l, labelled && len(l.text) > 0
	}
	return layout{}, false
}

// looksLikeHeader tells "word, level" from "word, work, world", and from the title "word list".
func (s *source) looksLikeHeader(l line, cells []string, separator byte) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return isName(cell, labelNames) || isName(cell, ratingNames) }) &&
		(l == s.lines[0] || separator != ' ' && len(split(s.lines[0].text, separator)) == 1)
}

// split returns a line's cells, trimmed and unquoted, without the empty ones at its
// end. A quote that does not enclose a whole cell is literal, since " is a token in
// many lists.
func split(text string, separator byte) (cells []string) {
	padding := func(r rune) bool { return unicode.IsSpace(r) && (separator == ' ' || r != rune(separator)) }
	ends := string(separator)
	if separator == ' ' {
		ends = " \t"
	}
	for text != "" {
		text = strings.TrimLeftFunc(text, padding)
		cell, rest, ok := cutQuoted(text)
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
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// cutQuoted cuts a string in double quotes, within which "" is a quote, from the
// start of text.
func cutQuoted(text string) (inside, rest string, ok bool) {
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
