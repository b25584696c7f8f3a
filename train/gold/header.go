package gold

// A header says what each column holds, whatever their order. The rows below one
// are put into a single layout, arranged, so that the readers need not know it.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A role is what a column or a JSON field holds. Up to answerRole, it is also the
// place of that cell in an arranged record.
type role int

const (
	sentenceRole role = iota
	wordRole
	indexRole
	startRole
	ratingRole
	answerRole     // one label or substitute of any number
	goldRole       // an answer that is a person's
	predictionRole // an answer that is a system's
	asideRole      // nothing that is read
	unknownRole
)

// A side is whose answers are wanted, from a file that may have both.
type side bool

const people, system side = false, true

// taker returns the test of which roles hold the side's answers, in a file with these.
func (s side) taker(roles []role) func(role) bool {
	wanted := []role{answerRole, goldRole}
	switch {
	case s == system && slices.Contains(roles, predictionRole), !slices.Contains(roles, answerRole) && !slices.Contains(roles, goldRole):
		wanted = []role{predictionRole}
	case s == system:
		wanted = []role{answerRole}
	}
	return func(r role) bool { return slices.Contains(wanted, r) }
}

type heading struct {
	role    role
	pattern *regexp.Regexp
}

// headings match a name in lower case, with spaces between its words. The first
// that matches gives its role.
var headings = sync.OnceValue(func() []heading {
	ending := func(r role, endings string) heading {
		return heading{r, regexp.MustCompile(`(^| )(` + endings + `)$`)}
	}
	return []heading{
		ending(asideRole, `(end|stop)( ?(offset|index|char))?|(sent|sentence|row|line|hit|doc) ?(id|index|idx|no|number)|unnamed \d+`),
		ending(startRole, `(start|begin)( ?(offset|index|char))?|offset`),
		ending(indexRole, `(word|token|target)?(index|idx|position)`),
		ending(ratingRole, `complexity|difficulty|rating|score|prob|probability|confidence`),
		ending(predictionRole, `(pred|predicted|prediction)s?( \w+| ?\d+)?`),
		ending(goldRole, `(gold|true|expected|reference)( \w+| ?\d+)?`),
		ending(answerRole, `(label|complex|hard|vote|annotation|annotator|answer|substitute|substitution|candidate|alternative|replacement|suggestion)s?|^\pL+ ?\d+`),
		ending(asideRole, `id|no|number|row|line|pos|speech|tag|lemma|(sub)?corpus|source|genre|domain|group|split|language|lang|level|date|url|notes?|comments?`),
		{sentenceRole, sentenceHeading},
		{wordRole, wordHeading},
	}
})

func roleOf(name string) role {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name = strings.Join(words, " ")
	for _, h := range headings() {
		if h.pattern.MatchString(name) {
			return h.role
		}
	}
	return unknownRole
}

var (
	sentenceHeading = regexp.MustCompile(`(?i)^\W*(\w+\W){0,3}\w*(sent|sentence|text)s?\W*$`)
	wordHeading     = regexp.MustCompile(`(?i)^\W*(\w+\W){0,2}\w*(word|target|token|term|phrase)s?\W*$`)
	// bareHeading is too little to be a sentence, even if it has the word.
	bareHeading = regexp.MustCompile(`^\w+\W\w+$`)
)

// isHeader reports whether a record names the sentence and the word where a
// published set has them. That is enough to know it without the rows below.
func isHeader(rec record) bool {
	return slices.ContainsFunc([]layout{sentenceFirst, withOffsets, withCorpus}, func(l layout) bool {
		return wordHeading.MatchString(rec.cell(l.word)) && sentenceHeading.MatchString(rec.cell(l.sentence)) &&
			(!l.hasWord(rec) && !sentenceFirst.hasWord(rec) || l == sentenceFirst && bareHeading.MatchString(rec.cell(0)) && !isNumber(rec.cell(2)))
	})
}

// pairs returns the columns that a record, if it is a header, may name as the
// sentence and the word.
func pairs(rec record) (all []layout) {
	const most = 4 // of each
	var sentences, words []int
	for i, name := range rec.cells {
		if len(sentences) < most && sentenceHeading.MatchString(name) {
			sentences = append(sentences, i)
		} else if len(words) < most && wordHeading.MatchString(name) {
			words = append(words, i)
		}
	}
	for _, s := range sentences {
		for _, w := range words {
			all = append(all, layout{sentence: s, word: w})
		}
	}
	return all
}

// bestPair returns the one of a header's pairs that the first rows bear out best. ok is
// false if they make more sense without it: then it is a row, or heads other rows.
func bestPair(header record, rows []record) (best layout, ok bool) {
	rows = rows[:min(sniffed, len(rows))]
	most := -1
	for _, l := range pairs(header) {
		if n := count(rows, l.mentions); n > most {
			best, most = l, n
		}
	}
	if most < count(rows, func(rec record) bool { return layoutOf(rec).mentions(rec) }) {
		return best, false
	}
	isRow := best.hasWord(header) && (best.word == 1 || !bareHeading.MatchString(header.cell(best.sentence)))
	return best, isHeader(header) || most > 0 && !isRow
}

func count(records []record, f func(record) bool) (n int) {
	for _, rec := range records {
		if f(rec) {
			n++
		}
	}
	return n
}

// behead returns the rows without their headers, and arranged by them if those say
// more than the rows do. A title is dropped only above a header: elsewhere it could
// be a row that lost its word, and every later result would be one line out.
func (s side) behead(records []record, name string) (rows []record, err error) {
	if slices.ContainsFunc(records, isArranged) {
		return records, nil
	}
	var header record
	if i := slices.IndexFunc(records, func(rec record) bool { return len(rec.cells) > 1 }); i >= 0 {
		if _, ok := bestPair(records[i], records[i+1:]); ok || isHeader(records[i]) {
			header, records = records[i], records[i:]
		}
	}
	for _, rec := range records {
		switch {
		case header.cells != nil && slices.Equal(rec.cells, header.cells):
		case !isHeader(rec):
			rows = append(rows, rec)
		case header.cells == nil:
			header = rec
		case !sameRoles(rec, header):
			return nil, fmt.Errorf("%s:%d: this header names other columns than that of line %d; give its rows a file of their own", name, rec.line, header.line)
		}
	}
	pair, ok := bestPair(header, rows)
	if !ok || len(header.cells) == 2 && pair.word == 1 {
		return rows, nil
	}
	if pair.sentence > 0 && (pair.word == withOffsets.word || pair.word == withCorpus.word) {
		pair.keepQuotes(rows)
	}
	return arrange(rows, s.columnsOf(header, pair, rows)), nil
}

// sameRoles reports whether two headers agree, as far as both go.
func sameRoles(a, b record) bool {
	n := min(len(a.cells), len(b.cells))
	return slices.EqualFunc(a.cells[:n], b.cells[:n], func(a, b string) bool { return roleOf(a) == roleOf(b) })
}

// absent is the column of a role that a file does not have.
const absent = -1

// columnsOf returns the column for each cell of an arranged record. A column of no
// known name holds answers if it follows the sentence and the word, but not a series
// of answers that has ended, as "checked" follows a1 and a2.
func (s side) columnsOf(header record, pair layout, rows []record) []int {
	width := len(header.cells)
	for _, rec := range rows {
		width = max(width, len(rec.cells))
	}
	roles := make([]role, width)
	for i := range roles {
		roles[i] = roleOf(header.cell(i))
	}
	if header.cell(0) == "" { // as over a data frame's row numbers
		roles[0] = asideRole
	}
	columns := []int{pair.sentence, pair.word, absent, absent, slices.Index(roles, ratingRole)}
	if pair.sentence != absent {
		columns[indexRole], columns[startRole] = placeColumns(roles, pair, rows)
	}
	var named []int
	for i, r := range roles {
		if r == answerRole {
			named = append(named, i)
		}
	}
	for i, r := range roles {
		ended := len(named) > 1 && i > named[len(named)-1] && header.cell(i) != ""
		if (r == unknownRole || r == wordRole) && i > max(pair.sentence, pair.word) && i != columns[indexRole] && !ended {
			roles[i] = answerRole
		}
	}
	takes := s.taker(roles)
	for i, r := range roles {
		if takes(r) {
			columns = append(columns, i)
		}
	}
	return columns
}

// placeColumns returns the columns of the word's index and of its offset. Names are
// not enough: a data frame's "index" numbers its rows, and "n" may be an index.
func placeColumns(roles []role, pair layout, rows []record) (index, start int) {
	rows = rows[:min(sniffed, len(rows))]
	points := func(column int) bool {
		near := count(rows, func(rec record) bool {
			n, ok := wholeNumber(rec.cell(column))
			return ok && slices.ContainsFunc(occurrences(rec.cell(pair.sentence), rec.cell(pair.word)), func(o occurrence) bool { return n == o.field || n == o.field+1 })
		})
		couldBeLabels := count(rows, func(rec record) bool { return isLabel(rec.cell(column)) }) == len(rows)
		return 10*near >= 9*len(rows) && !couldBeLabels
	}
	start = slices.Index(roles, startRole)
	for i, r := range roles {
		if r != indexRole {
			continue
		}
		if !commonest(rows, func(rec record) bool { return isNumber(rec.cell(i)) || rec.cell(i) == "" }) {
			roles[i] = unknownRole
		} else if i > min(pair.sentence, pair.word) || points(i) {
			return i, start
		}
	}
	if start != absent && commonest(rows, func(rec record) bool {
		n, _ := wholeNumber(rec.cell(start))
		return slices.ContainsFunc(spellings(rec.cell(pair.sentence), rec.cell(pair.word)), func(s spelling) bool { return s.isAt(n) })
	}) {
		return absent, start
	}
	for i, r := range roles[:min(len(roles), sniffed)] {
		if (r == startRole || r >= asideRole) && points(i) {
			return i, absent
		}
	}
	return absent, start
}

// arrange returns records whose cells are those of the columns, in that order.
func arrange(records []record, columns []int) []record {
	origins := make([]string, len(columns))
	for i, c := range columns {
		origins[i] = fmt.Sprint("column ", c+1)
	}
	for i, rec := range records {
		var cells []string
		for j, c := range columns {
			if j >= int(answerRole) && c >= len(rec.cells) {
				break
			}
			cells = append(cells, rec.cell(c))
		}
		records[i] = record{line: rec.line, cells: trimEnd(cells), origins: origins}
	}
	return records
}
