package export

// A spreadsheet runs a cell such as "= 1 +" as a formula, and quotes do not stop it.
// An apostrophe before the cell does. Text that already has apostrophes where a guard
// could be gets one more, which makes the rule reversible and leaves 's as it is.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A guard says which text gets an apostrophe.
type guard struct {
	needed func(text string) bool
	undo   string // a regular expression, whose match is to be replaced by its group
}

func guardOf(s Spec) guard {
	switch {
	case s.Exact:
	case s.Format == CSV: // whose quotes mark all else as text
		return guard{func(text string) bool { return beginsWith(text, "-=+@") }, `^'('*[-=+@])`}
	case s.Format == TSV:
		return guard{misreadBare, `^'('*[` + signs + `]|.*[0-9])`}
	}
	return guard{needed: func(string) bool { return false }}
}

func (g guard) apply(text string) string {
	if g.needed(text) {
		return "'" + text
	}
	return text
}

// signs begin a formula, in East Asian spreadsheets also at full width, or else a
// quoted cell that swallows the rows after it.
const signs = `-=+@"－＝＋＠`

// beginsWith reports whether one of the characters comes first, after any apostrophes.
func beginsWith(text, characters string) bool {
	first, size := utf8.DecodeRuneInString(strings.TrimLeft(text, "'"))
	return size > 0 && strings.ContainsRune(characters, first)
}

// misreadBare reports whether a spreadsheet may make something else of text without
// quotes: a formula, a quoted cell, or a number, date or time that it spells otherwise.
func misreadBare(text string) bool {
	const plainDigits = 11 // more are shown with an exponent
	switch {
	case beginsWith(text, signs):
		return true
	case !strings.ContainsAny(text, digits):
		return false
	case text[0] == '\'':
		return true
	case strings.Trim(text, digits) == "":
		return len(text) > plainDigits || len(text) > 1 && text[0] == '0'
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !slices.Contains(numberWords, word) {
			return false
		}
	}
	return true
}

const digits = "0123456789"

// numberWords may be part of a number, a time or a date.
var numberWords = strings.Fields(`e t z a p am pm jan feb mar apr may jun jul aug sep sept oct nov dec
	january february march april june july august september october november december`)
