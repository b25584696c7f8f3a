package wordlist

import (
	"io"
	"regexp"
	"slices"
	"strings"
)

// A Level is one of the six of the Common European Framework of Reference (CEFR).
type Level int

// The levels, from a beginner's up.
const (
	A1 Level = 1 + iota
	A2
	B1
	B2
	C1
	C2
)

func (l Level) String() string { return string(rune('A'+(l-A1)/2)) + string(rune('1'+(l-A1)%2)) }

// levelCell allows the finer steps that some lists have, as in "A2+" and "B1.2".
var levelCell = regexp.MustCompile(`^(?i)([a-c])([12])(\+|\.\d)?$`)

// levelOf returns 0 if a cell is not a level.
func levelOf(cell string) Level {
	m := levelCell.FindStringSubmatch(cell)
	if m == nil {
		return 0
	}
	return A1 + 2*Level(strings.ToUpper(m[1])[0]-'A') + Level(m[2][0]-'1')
}

func isLevel(cell string) bool { return levelOf(cell) > 0 }

// Levels gives, by key, the level at which learners first meet a word.
type Levels map[string]Level

// Add keeps the lowest of a word's levels, which lists give for each of its senses.
func (ls Levels) Add(word string, l Level) {
	if k := key(word); k != "" && (ls[k] == 0 || l < ls[k]) {
		ls[k] = l
	}
}

// ReadLevels parses a table with a column of words and one of levels. A slash parts
// the spellings of a word. name is for messages, and warn may be nil.
func ReadLevels(r io.Reader, name string, warn func(string)) (Levels, error) {
	s, err := readSource(r, name, warn)
	if err != nil {
		return nil, err
	}
	t := &table{source: s}
	column, err := t.levelColumn()
	if err != nil {
		return nil, err
	}
	for _, l := range s.lines {
		if !isComment(l.text) && strings.Count(l.text, `"`)%2 == 1 && slices.ContainsFunc(t.row(l).cells, func(cell string) bool { return strings.HasPrefix(cell, `"`) }) {
			return nil, s.errorf(l.number, "a quote is not closed; a cell cannot run over two lines")
		}
	}
	first := slices.IndexFunc(s.lines, func(l line) bool { return !isComment(l.text) && isLevel(t.row(l).cell(column)) })
	if err := t.findHeadwords(s.lines[:first], column); err != nil {
		return nil, err
	}
	levels := Levels{}
	for _, line := range s.lines[first:] {
		r := t.row(line)
		if isComment(line.text) || slices.Equal(r.cells, t.header.cells) {
			continue
		}
		r = t.joinPhrase(r, t.word)
		level := levelOf(r.cell(column))
		if level == 0 || r.cell(t.word) == "" {
			return nil, s.errorf(r.line, "%.40q needs a word in column %d, and a level from A1 to C2 in column %d", line.text, t.word+1, column+1)
		}
		for spelling := range strings.SplitSeq(r.cell(t.word), "/") {
			levels.Add(spelling, level)
		}
	}
	return levels, nil
}

// levelColumn returns the column that most often holds a level, and gives the table
// the separator under which it does.
func (t *table) levelColumn() (column int, _ error) {
	most := 0
	for _, separator := range []byte(separators) {
		found := map[int]int{}
		for _, cells := range t.sample(separator) {
			if i := slices.IndexFunc(cells, isLevel); i >= 0 && len(cells) > 1 {
				if found[i]++; found[i] > most {
					column, most, t.layout = i, found[i], layout{separator: separator, width: len(cells)}
				}
			}
		}
	}
	if most == 0 {
		return 0, t.errorf(t.lines[0].number, `found no column of levels from A1 to C2: give each word a row, such as "apple,A1"`)
	}
	return column, nil
}

// findHeadwords finds the header among the lines above the rows, and the column of
// words: the one that it names, or else the first that has no levels, ranks or labels.
func (t *table) findHeadwords(top []line, levels int) (err error) {
	if n := len(top); n > 0 && t.row(top[n-1]).cell(levels) != "" {
		t.header = t.row(top[n-1])
		if t.word, err = t.named("word", "", wordNames); t.word >= 0 || err != nil {
			t.warnOfTitle(top[:n-1])
			return err
		}
	}
	t.warnOfTitle(top)
	first := t.row(t.lines[len(top)])
	for column, cell := range first.cells {
		if cell != "" && !isLevel(cell) && !startsWithDigit(cell) && !t.headed(column, labelNames) {
			t.word = column
			return nil
		}
	}
	return t.errorf(first.line, "found no column of words: add a header such as word,level")
}
