package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The names of columns in a reader's list: of the words, and of what is no answer.
var (
	entryNames = strings.Fields("word words headword vocabulary vocab english front term lemma phrase expression")
	otherNames = slices.Concat(labelNames, tfNames, dfNames, rankNames, strings.Fields("back definitions meanings synonym synonyms tags type"))
)

var (
	title     = regexp.MustCompile(`(?i)^\W*(word|headword)\W*$|\b(words|vocab|vocabulary|wordlist|glossary|phrases|spellings)\b|. (list|terms)\b`)
	section   = regexp.MustCompile(`(?i)^\W*(unit|week|lesson|chapter|level|list|part|page) \d|^[^\t,;]*:[\s,;]*$`)
	underline = regexp.MustCompile(`^\s*(===+|---+|~~~+)\s*$`)
)

// verdictHeading heads what is known or, if its group matches, what is not.
var verdictHeading = regexp.MustCompile(`(?i)^\W*(?:words )?(?:(?:that )?(?:i|we) )?(?:already )?(un|(?:do )?not |don['’]?t )?known?(?: words)?(?: yet)?\W*$`)

// A stretch is lines that belong in one list.
type stretch struct {
	lines []line
	known bool
}

// stretches cuts a file that has both lists at their headings, such as "Unknown:". A
// bare "unknown" is a word, unless it follows an empty line and the file began so too.
func (s *source) stretches(known bool) []stretch {
	all, from, bareTop := []stretch{{s.lines, known}}, 0, false
	for i, l := range s.lines {
		m := verdictHeading.FindStringSubmatch(l.text)
		if m == nil {
			continue
		}
		marked := isComment(l.text) || section.MatchString(l.text) || title.MatchString(l.text)
		bareTop = bareTop || i == 0 && !marked
		if marked || bareTop && (i == 0 || l.number > s.lines[i-1].number+1) {
			all[len(all)-1].lines = s.lines[from:i]
			all, from = append(all, stretch{s.lines[i+1:], m[1] == ""}), i+1
		}
	}
	if len(all) == 2 && len(all[0].lines) == 0 { // a title does not overrule the caller
		return []stretch{{s.lines, known}}
	}
	return slices.DeleteFunc(all, func(st stretch) bool { return len(st.lines) == 0 })
}

// findHeader looks for a row that names the columns, and drops it with any title above.
func (sh *sheet) findHeader(cut func(string) []string) {
	const mostAbove = 3 // lines of a title that have several cells
	above := 0
	for i, l := range sh.lines[:min(len(sh.lines), maxTitle)] {
		cells, next := cut(l.text), []string(nil)
		if len(cells) < 2 {
			continue
		}
		if i+1 < len(sh.lines) {
			next = cut(sh.lines[i+1].text)
		}
		word, sure, likely := readHeader(cells, next)
		if sure || likely && above == 0 && !isComment(l.text) {
			if sh.warnOfTitle(sh.lines[:i]); !sure {
				sh.warnf(l.number, "took %.40q for a header", l.text)
			}
			sh.header, sh.word, sh.lines = row{l.number, cells}, word, sh.lines[i+1:]
			return
		}
		if !isComment(l.text) {
			if above++; above > mostAbove {
				return
			}
		}
	}
}

// readHeader tells "word, meaning" from "word, work, world, year", with the help of the
// next row. It returns the column that is named for words, or -1.
func readHeader(cells, next []string) (word int, sure, likely bool) {
	word = slices.IndexFunc(cells, func(cell string) bool { return isName(cell, entryNames) })
	if word < 0 { // "English word"
		word = slices.IndexFunc(cells, func(cell string) bool { return wordCount(cell) == 2 && isName(strings.Fields(cell)[1], entryNames) })
	}
	names, answered, tagged := 0, false, false
	for i, cell := range cells {
		below := row{cells: next}.cell(i)
		asks := wordCount(cell) <= 5 && (knownHeader.MatchString(cell) || unknownHeader.MatchString(cell))
		if i != word && (asks || isName(cell, otherNames) || isName(cell, ratingNames)) {
			names++
		}
		answered = answered || i > 0 && asks && isAnswer(below) && (!isVerdict(cell) || !isVerdict(below))
		tagged = tagged || i != word && isTag(below)
	}
	if word < 0 {
		return word, false, answered && len(next) == len(cells)
	}
	fits := len(next) > 0 && len(next) <= len(cells)
	sure = names > 0 && (len(cells) == 2 || len(next) > 0 && 2*(names+1) >= len(cells) || fits && tagged)
	return word, sure, fits && (len(cells) <= 3 || tagged) && wordCount(cells[word]) == 1
}

// dropHeadings drops comments, the headings of sections, and a title that no header
// set apart.
func (sh *sheet) dropHeadings() {
	var kept []line
	for i, l := range sh.lines {
		first, rest := l.text, ""
		if at := cellEnd.FindStringIndex(l.text); at != nil {
			first, rest = l.text[:at[0]], strings.Trim(l.text[at[1]:], " \t,;")
		}
		atTop := sh.header.cells == nil && len(kept) == 0 && i+1 < len(sh.lines)
		switch {
		case isComment(l.text), !strings.ContainsFunc(l.text, unicode.IsLetter), section.MatchString(l.text):
		case atTop && underline.MatchString(sh.lines[i+1].text):
		case atTop && i < 3 && title.MatchString(first) && wordCount(first) <= 8 && (rest == "" || wordCount(first) > 1):
			sh.warnOfTitle([]line{l})
		default:
			kept = append(kept, l)
		}
	}
	sh.lines = kept
}

var cellEnd = regexp.MustCompile(`[\t,;]|` + gloss.String())
