package wordlist

// A list without numbers has only its wording to set a heading apart: "Unit 2", "Words I
// know", "word, meaning". Each of those words is also one to learn, so where a line stands,
// and what is below it, count too.

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/internal/table"
)

// The names of columns in a reader's list: of the words, and of what is no answer.
var (
	entryNames = strings.Fields("word words headword vocabulary vocab english front term lemma phrase expression")
	otherNames = slices.Concat(labelNames, tfNames, dfNames, rankNames, strings.Fields("back definitions meanings synonym synonyms tags type"))
)

var (
	title     = table.Pattern(`(?i)^\W*(word|headword)\W*$|\b(words|vocab|vocabulary|wordlist|glossary|phrases|spellings)\b|. (list|terms)\b`)
	section   = table.Pattern(`(?i)^\W*(unit|week|lesson|chapter|level|list|part|page) \d|^[^\t,;]*:[\s,;]*$`)
	underline = table.Pattern(`^\s*(===+|---+|~~~+)\s*$`)
)

// verdictHeading heads what is known or, if its group matches, what is not.
var verdictHeading = table.Pattern(`(?i)^\W*(?:words )?(?:(?:that )?(?:i|we) )?(?:already )?(un|(?:do )?not |don['’]?t )?known?(?: words)?(?: yet)?\W*$`)

// A stretch is lines that belong in one list.
type stretch struct {
	rows  []table.Row
	known bool
}

// stretches cuts a file that has both lists at their headings, such as "Unknown:". A
// bare "unknown" is a word, unless it follows an empty line and the file began so too.
func (s source) stretches(known bool) []stretch {
	all, from, bareTop := []stretch{{s.Rows, known}}, 0, false
	for i, l := range s.Rows {
		m := verdictHeading().FindStringSubmatch(l.Text)
		if m == nil {
			continue
		}
		marked := l.IsComment() || section().MatchString(l.Text) || title().MatchString(l.Text)
		bareTop = bareTop || i == 0 && !marked
		if marked || bareTop && (i == 0 || l.Line > s.Rows[i-1].Line+1) {
			all[len(all)-1].rows = s.Rows[from:i]
			all, from = append(all, stretch{s.Rows[i+1:], m[1] == ""}), i+1
		}
	}
	if len(all) == 2 && len(all[0].rows) == 0 { // a title does not overrule the caller
		return []stretch{{s.Rows, known}}
	}
	return slices.DeleteFunc(all, func(st stretch) bool { return len(st.rows) == 0 })
}

// findHeader looks for a row that names the columns, and drops it with any title above.
func (sh *sheet) findHeader() {
	const mostAbove = 3 // lines of a title that have several cells
	above := 0
	for i, l := range sh.Top() {
		if len(l.Cells) < 2 {
			continue
		}
		var next table.Row
		if i+1 < len(sh.Rows) {
			next = sh.Rows[i+1]
		}
		word, sure, likely := readHeader(l, next)
		if sure || likely && above == 0 && !l.IsComment() {
			if sh.Behead(i); !sure {
				sh.Warnf(l.Line, "took %.40q for a header", l.Text)
			}
			sh.Word = word
			return
		}
		if !l.IsComment() {
			if above++; above > mostAbove {
				return
			}
		}
	}
}

// readHeader tells "word, meaning" from "word, work, world, year", with the help of the
// next row. It returns the column that is named for words, or -1.
func readHeader(header, next table.Row) (word int, sure, likely bool) {
	cells := header.Cells
	if word = header.Find(entryNames...); word < 0 { // "English word"
		word = slices.IndexFunc(cells, func(cell string) bool {
			return wordCount(cell) == 2 && table.IsName(strings.Fields(cell)[1], entryNames...)
		})
	}
	names, answered, tagged := 0, false, false
	for i, cell := range cells {
		below := next.Cell(i)
		asks := wordCount(cell) <= 5 && (knownHeader().MatchString(cell) || unknownHeader().MatchString(cell))
		if i != word && (asks || table.IsName(cell, otherNames...) || table.IsName(cell, ratingNames...)) {
			names++
		}
		answered = answered || i > 0 && asks && isAnswer(below) && (!isVerdict(cell) || !isVerdict(below))
		tagged = tagged || i != word && isTag(below)
	}
	if word < 0 {
		return word, false, answered && len(next.Cells) == len(cells)
	}
	fits := len(next.Cells) > 0 && len(next.Cells) <= len(cells)
	sure = names > 0 && (len(cells) == 2 || len(next.Cells) > 0 && 2*(names+1) >= len(cells) || fits && tagged)
	return word, sure, fits && (len(cells) <= 3 || tagged) && wordCount(cells[word]) == 1
}

// dropHeadings drops comments, the headings of sections, and a title that no header
// set apart.
func (sh *sheet) dropHeadings() {
	var kept []table.Row
	for i, l := range sh.Rows {
		first, rest := l.Text, ""
		if at := cellEnd().FindStringIndex(l.Text); at != nil {
			first, rest = l.Text[:at[0]], strings.Trim(l.Text[at[1]:], " \t,;")
		}
		atTop := sh.Header.Cells == nil && len(kept) == 0 && i+1 < len(sh.Rows)
		switch {
		case l.IsComment(), !strings.ContainsFunc(l.Text, unicode.IsLetter), section().MatchString(l.Text):
		case atTop && underline().MatchString(sh.Rows[i+1].Text):
		case atTop && i < 3 && title().MatchString(first) && wordCount(first) <= 8 && (rest == "" || wordCount(first) > 1):
			sh.WarnOfTitle(l)
		default:
			kept = append(kept, l)
		}
	}
	sh.Rows = kept
}

var cellEnd = table.Pattern(`[\t,;]|` + glossMark)
