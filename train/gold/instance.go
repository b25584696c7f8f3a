package gold

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/tokenize"
)

// maxWord is the length in bytes of the longest word, phrase or substitute.
const maxWord = 256

// An Instance is a word or phrase in its sentence.
type Instance struct {
	Sentence   string
	Start, End int // the word's byte offsets in Sentence
}

// Word returns the word as the sentence spells it.
func (in Instance) Word() string { return in.Sentence[in.Start:in.End] }

// Context returns the space-separated fields on each side of the word.
func (in Instance) Context() (before, after []string) {
	return fields(in.Sentence[:in.Start]), fields(in.Sentence[in.End:])
}

// IsPhrase reports whether the word is several, with spaces between them.
func (in Instance) IsPhrase() bool { return strings.ContainsFunc(in.Word(), unicode.IsSpace) }

func fields(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return r == ' ' })
}

// A locator finds each row's word in its sentence, and remembers the rows whose
// index or offset was wrong, so that a file earns one warning however many there are.
type locator struct {
	layout layout
	moved  int
	unit   string
	first  string
}

// instance reads a record's sentence and word, and whatever says where that is. Of
// the layout sentenceFirst, only the caller knows whether a record is indexed.
func (l *locator) instance(rec record, indexed bool) (Instance, error) {
	sentence, word, err := l.layout.cells(rec)
	has := func(r role) bool { return l.layout == arranged && rec.cell(int(r)) != "" }
	switch {
	case err != nil:
		return Instance{}, err
	case l.layout == withOffsets:
		return l.byOffset(rec, sentence, word, 2)
	case has(startRole):
		return l.byOffset(rec, sentence, word, int(startRole))
	case l.layout == withCorpus, has(ratingRole) && !has(indexRole):
		return byName(sentence, word)
	}
	return l.byIndex(rec, sentence, word, has(indexRole) || l.layout == sentenceFirst && indexed)
}

// byIndex finds the word at the index in the record's third cell, or else its first use.
func (l *locator) byIndex(rec record, sentence, word string, indexed bool) (Instance, error) {
	index := 0
	if indexed {
		var ok bool
		if index, ok = wholeNumber(rec.cell(2)); !ok {
			return Instance{}, fmt.Errorf("%s is %.40q, but must be the word's index, a whole number from 0", rec.column(2), rec.cell(2))
		}
		if start, field := fieldAt(sentence, index); field == word {
			return Instance{sentence, start, start + len(word)}, nil
		}
	}
	found := occurrences(sentence, word)
	switch {
	case len(found) > 0:
	case l.layout == arranged:
		return byName(sentence, word)
	default:
		return Instance{}, fmt.Errorf("the word %.40q is not in the sentence %.40q: the columns must start with sentence, then word, unless a header calls them that", word, sentence)
	}
	// "art" is sooner the field "art" than part of "art-house", unless the
	// index points at that.
	distance := func(o occurrence) int {
		d := max(o.field-index, index-o.field)
		if !o.whole && (d > 0 || !indexed) {
			d += len(sentence)
		}
		return d
	}
	best := slices.MinFunc(found, func(a, b occurrence) int { return distance(a) - distance(b) })
	if indexed && best.field != index {
		l.move(rec, word, "index", index, best.field)
	}
	return Instance{sentence, best.start, best.end}, nil
}

func (l *locator) move(rec record, word, unit string, from, to int) {
	if l.moved++; l.moved == 1 {
		l.unit = unit
		l.first = fmt.Sprintf("%d: %q is not at %s %d; using its nearest occurrence, at %d", rec.line, word, unit, from, to)
	}
}

func (l *locator) report(name string, warn func(string)) {
	switch {
	case warn == nil:
	case l.moved == 1:
		warn(name + ":" + l.first)
	case l.moved > 1:
		warn(fmt.Sprintf("%s:%s (%d rows have a wrong %s; it counts from 0)", name, l.first, l.moved, l.unit))
	}
}

// fieldAt returns a space-separated field and its offset, or "" past the last.
func fieldAt(sentence string, index int) (start int, field string) {
	for field := range strings.SplitSeq(sentence, " ") {
		if field != "" {
			if index == 0 {
				return start, field
			}
			index--
		}
		start += len(field) + 1
	}
	return 0, ""
}

// A piece is a run of letters and digits, or one other character.
type piece struct {
	start, end int
	field      int // the index of the field that holds it
}

func pieces(s string) []piece {
	var all []piece
	field, previous := -1, ' '
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		if previous == ' ' && r != ' ' {
			field++
		}
		if isLetter(r) && isLetter(previous) {
			all[len(all)-1].end += size
		} else if !unicode.IsSpace(r) {
			all = append(all, piece{i, i + size, field})
		}
		i, previous = i+size, r
	}
	return all
}

func isLetter(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) }

type occurrence struct {
	piece
	whole bool // no punctuation clings to it
}

// occurrences finds word in sentence in any letter case, but never inside a
// longer run of letters.
func occurrences(sentence, word string) []occurrence {
	keys := func(s string, of []piece) []string {
		keys := make([]string, len(of))
		for i, p := range of {
			keys[i] = tokenize.Key(s[p.start:p.end])
		}
		return keys
	}
	all := pieces(sentence)
	have, want := keys(sentence, all), keys(word, pieces(word))
	var found []occurrence
	for i := 0; len(want) > 0 && i+len(want) <= len(have); i++ {
		if slices.Equal(have[i:i+len(want)], want) {
			p := piece{all[i].start, all[i+len(want)-1].end, all[i].field}
			whole := (p.start == 0 || sentence[p.start-1] == ' ') && (p.end == len(sentence) || sentence[p.end] == ' ')
			found = append(found, occurrence{p, whole})
		}
	}
	return found
}
