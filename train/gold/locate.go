package gold

// A row says where its word is by an index of fields, by an offset, or not at all. Published
// sets have some of those wrong, so the word is looked for, and the place only chooses among
// its occurrences.

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"
)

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
	has := func(r role) bool { return l.layout == arranged && rec.Cell(int(r)) != "" }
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
		if index, ok = wholeNumber(rec.Cell(2)); !ok {
			return Instance{}, fmt.Errorf("%s is %.40q, but must be the word's index, a whole number from 0", rec.column(2), rec.Cell(2))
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

// slack is how many characters an offset may be out without a warning: it counts
// any spaces or quotation mark that the start of the sentence has since lost.
const slack = 2

// byOffset finds the word where the record's column start says: in characters, as
// CWI-2018 counts, or in bytes, as lexmill writes.
func (l *locator) byOffset(rec record, sentence, word string, start int) (Instance, error) {
	from, ok := wholeNumber(rec.Cell(start))
	if to, _ := wholeNumber(rec.Cell(3)); l.layout == withOffsets && (!ok || to <= from) {
		return Instance{}, fmt.Errorf("columns 3 and 4 are %.40q and %.40q, but must be where the target starts and ends, in characters from 0", rec.Cell(2), rec.Cell(3))
	}
	if !ok {
		return Instance{}, fmt.Errorf("%s is %.40q, but must be where the word starts, in characters from 0", rec.column(start), rec.Cell(start))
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

func (l *locator) move(rec record, word, unit string, from, to int) {
	if l.moved++; l.moved == 1 {
		l.unit = unit
		l.first = fmt.Sprintf("%d: %q is not at %s %d; using its nearest occurrence, at %d", rec.Line, word, unit, from, to)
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
