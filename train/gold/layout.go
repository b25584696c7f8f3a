package gold

// Most files start with the sentence and the word. CWI-2018 and LCP-2021 start
// with an id, and place the word in their own ways. A header or JSON may name any order.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A layout says which columns, from 0, hold the sentence, the word and the first answer.
type layout struct{ sentence, word, answers int }

var (
	sentenceFirst = layout{0, 1, 2}               // sentence, word, optional index
	withOffsets   = layout{1, 4, 5}               // id, sentence, start, end, target
	withCorpus    = layout{2, 3, 4}               // id, corpus, sentence, token
	arranged      = layout{0, 1, int(answerRole)} // a cell for each role, empty if the file lacks it
)

func layoutOf(rec record) layout {
	switch {
	case !isLabel(rec.cell(4)) && isNumber(rec.cell(2)) && isNumber(rec.cell(3)) && withOffsets.mentions(rec):
		return withOffsets
	case !strings.Contains(rec.cell(0), " ") && !isNumber(rec.cell(2)) && withCorpus.mentions(rec) && Key(rec.cell(0)) != Key(rec.cell(1)):
		return withCorpus
	}
	return sentenceFirst
}

// mentions reports whether the sentence's column has the text of the word's.
func (l layout) mentions(rec record) bool {
	word := rec.cell(l.word)
	return word != "" && strings.Contains(fold(rec.cell(l.sentence)), fold(word))
}

// fold evens out letter case and apostrophes, character for character.
func fold(s string) string { return strings.ReplaceAll(strings.ToLower(s), "’", "'") }

// cells returns a record's sentence and word.
func (l layout) cells(rec record) (sentence, word string, err error) {
	sentence, word = rec.cell(l.sentence), rec.cell(l.word)
	switch {
	case len(rec.cells) == 1 && l != arranged:
		err = errors.New("one column, where a sentence, a tab and a word are needed (a title or comment must be removed)")
	case sentence == "":
		err = fmt.Errorf("%s, the sentence, is empty", rec.column(l.sentence))
	case word == "":
		err = fmt.Errorf("%s, the word, is empty", rec.column(l.word))
	case len(word) > maxWord:
		err = fmt.Errorf("%s is longer than the limit of %d bytes: it must be the word, and %s the sentence", rec.column(l.word), maxWord, rec.column(l.sentence))
	}
	return sentence, word, err
}

var spreadsheetCell = regexp.MustCompile(`^\s*"([^"]|"")*"\s*$`)

// keepQuotes gives sentences back their outer quotation marks if any of them
// shows that no spreadsheet has quoted this file.
func (l layout) keepQuotes(records []record) {
	literal := func(rec record) bool {
		return l.sentence < len(rec.raw) && strings.Contains(rec.raw[l.sentence], `"`) && !spreadsheetCell.MatchString(rec.raw[l.sentence])
	}
	if !slices.ContainsFunc(records, literal) {
		return
	}
	for _, rec := range records {
		if l.sentence < min(len(rec.raw), len(rec.cells)) {
			rec.cells[l.sentence] = strings.TrimSpace(rec.raw[l.sentence])
		}
	}
}

// slack is how many characters an offset may be out without a warning: it counts
// any spaces or quotation mark that the start of the sentence has since lost.
const slack = 2

// byOffset finds the word where the record's column start says: in characters, as
// CWI-2018 counts, or in bytes, as lexmill writes.
func (l *locator) byOffset(rec record, sentence, word string, start int) (Instance, error) {
	from, ok := wholeNumber(rec.cell(start))
	if to, _ := wholeNumber(rec.cell(3)); l.layout == withOffsets && (!ok || to <= from) {
		return Instance{}, fmt.Errorf("columns 3 and 4 are %.40q and %.40q, but must be where the target starts and ends, in characters from 0", rec.cell(2), rec.cell(3))
	}
	if !ok {
		return Instance{}, fmt.Errorf("%s is %.40q, but must be where the word starts, in characters from 0", rec.column(start), rec.cell(start))
	}
	found := spellings(sentence, word)
	if len(found) == 0 {
		return Instance{}, fmt.Errorf("the target %.40q is not in the sentence %.40q", word, sentence)
	}
	distance := func(s spelling) int { return max(s.character-from, from-s.character) }
	best := slices.MinFunc(found, func(a, b spelling) int { return cmp.Compare(distance(a), distance(b)) })
	if i := slices.IndexFunc(found, func(s spelling) bool { return s.isAt(from) }); i >= 0 && distance(best) > 0 && l.layout == arranged {
		return found[i].Instance, nil
	}
	if distance(best) > slack {
		l.move(rec, word, "offset", from, best.character)
	}
	return best.Instance, nil
}

// byName finds the word as LCP-2021 means it: the first use of its token.
func byName(sentence, word string) (Instance, error) {
	found := occurrences(sentence, word)
	if len(found) > 0 {
		i := max(0, slices.IndexFunc(found, func(o occurrence) bool { return sentence[o.start:o.end] == word }))
		return Instance{sentence, found[i].start, found[i].end}, nil
	}
	// A token may touch a digit, as the N of "Figure 3N" does.
	for _, s := range spellings(sentence, word) {
		before, _ := utf8.DecodeLastRuneInString(sentence[:s.Start])
		after, _ := utf8.DecodeRuneInString(sentence[s.End:])
		if !unicode.IsLetter(before) && !unicode.IsLetter(after) {
			return s.Instance, nil
		}
	}
	return Instance{}, fmt.Errorf("the token %.40q is not in the sentence %.40q", word, sentence)
}

// A spelling is a place where a sentence has a word's characters, even inside a
// longer word: CWI-2018 asks about the n't of "don’t".
type spelling struct {
	Instance
	character int // Start, in characters
}

func (s spelling) isAt(offset int) bool { return s.character == offset || s.Start == offset }

func spellings(sentence, word string) []spelling {
	var starts []int
	for i := range sentence {
		starts = append(starts, i)
	}
	starts = append(starts, len(sentence))
	have, want := []rune(fold(sentence)), []rune(fold(word))
	var found []spelling
	for i := 0; i+len(want) <= len(have); i++ {
		if slices.Equal(have[i:i+len(want)], want) {
			found = append(found, spelling{Instance{sentence, starts[i], starts[i+len(want)]}, i})
		}
	}
	return found
}
