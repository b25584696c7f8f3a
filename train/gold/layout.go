package gold

// Most files start with the sentence and the word. CWI-2018 and LCP-2021 start
// with an id, and place the word in their own ways. A header or JSON may name any order.

import (
	"errors"
	"fmt"
	"strings"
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
	case !isLabel(rec.Cell(4)) && isNumber(rec.Cell(2)) && isNumber(rec.Cell(3)) && withOffsets.mentions(rec):
		return withOffsets
	case !strings.Contains(rec.Cell(0), " ") && !isNumber(rec.Cell(2)) && withCorpus.mentions(rec) && Key(rec.Cell(0)) != Key(rec.Cell(1)):
		return withCorpus
	}
	return sentenceFirst
}

// mentions reports whether the sentence's column has the text of the word's.
func (l layout) mentions(rec record) bool {
	word := rec.Cell(l.word)
	return word != "" && strings.Contains(fold(rec.Cell(l.sentence)), fold(word))
}

func (l layout) hasWord(rec record) bool {
	return len(rec.Cell(l.word)) <= maxWord && len(occurrences(rec.Cell(l.sentence), rec.Cell(l.word))) > 0
}

// cells returns a record's sentence and word.
func (l layout) cells(rec record) (sentence, word string, err error) {
	sentence, word = rec.Cell(l.sentence), rec.Cell(l.word)
	switch {
	case len(rec.Cells) == 1 && l != arranged:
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
