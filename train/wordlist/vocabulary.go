package wordlist

// A reader's list is whatever a learner or a teacher has: words in lines, a glossary,
// flashcards, or a checklist from a spreadsheet. The danger is to take a meaning for
// a word, or "no" for "yes". So the file is first tried as a table, in which one
// column has the words (sheet.go) and others may have answers (answers.go). Only if
// nothing suggests one is all of each line taken for words (entries.go).

import (
	"io"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
)

// A Vocabulary is the words and phrases that one reader knows, and does not.
type Vocabulary struct{ Known, Unknown []string }

func (v *Vocabulary) add(known bool, entries []string) {
	if known {
		v.Known = append(v.Known, entries...)
	} else {
		v.Unknown = append(v.Unknown, entries...)
	}
}

// ReadVocabulary parses a list of what a reader knows, or of what they do not. A column
// of answers, or a heading, may put some words in the other list. name is for messages,
// and warn may be nil.
func ReadVocabulary(r io.Reader, name string, known bool, warn func(string)) (v Vocabulary, _ error) {
	s, err := readSource(r, name, warn)
	if err != nil {
		return v, err
	}
	for _, st := range s.stretches(known) {
		part := *s.Table
		part.Rows = st.rows
		if err := (source{&part}).readVocabulary(&v, st.known); err != nil {
			return v, err
		}
	}
	if len(v.Known)+len(v.Unknown) == 0 {
		return v, s.empty()
	}
	return v, nil
}

func (s source) readVocabulary(v *Vocabulary, known bool) error {
	if err := s.JoinQuoted(); err != nil {
		return err
	}
	if fronts, ok := s.ankiFronts(); ok {
		for _, front := range fronts {
			v.add(known, entriesOf(front))
		}
		return nil
	}
	sh, err := s.sheet()
	if err != nil {
		return err
	}
	switch isTable, err := sh.findColumns(known); {
	case err != nil:
		return err
	case isTable:
		return sh.readRows(v, known)
	}
	return s.readLines(v, known)
}

func (sh *sheet) readRows(v *Vocabulary, known bool) error {
	for _, r := range sh.Rows {
		entries, answered := entriesOf(r.Cell(sh.Word)), false
		for _, column := range sh.answers {
			cell := r.Cell(column.index)
			if table.IsMissing(cell) {
				continue
			}
			knows, ok := column.says(cell)
			if !ok {
				return sh.Errorf(r.Line, "cannot tell from %.40q whether %.40q is known: write yes or no, or leave the cell empty", cell, r.Cell(sh.Word))
			}
			v.add(knows, entries)
			answered = true
		}
		// Where only the exceptions are marked, the other rows are the list.
		if !answered && !slices.ContainsFunc(sh.answers, func(c answerColumn) bool { return c.gives[known] }) {
			v.add(known, entries)
		}
	}
	return nil
}

// readLines reads a list that has no columns. Spaces part its words if most of its
// lines are too long or too bare to be phrases.
func (s source) readLines(v *Vocabulary, known bool) error {
	var runs, doubtful []table.Row
	for _, l := range s.Rows {
		if isColonSeries(l) {
			return s.headingOrWord(l)
		}
		entries := entriesOf(l.Text)
		if len(entries) != 1 || strings.Contains(l.Text, `"`) {
			continue
		}
		words := strings.Fields(entries[0])
		linked := slices.ContainsFunc(words, func(word string) bool { return table.IsName(word, linkWords...) })
		if len(words) >= 8 || len(words) >= 3 && !linked {
			runs = append(runs, l)
		}
		if len(words) >= 4 || len(words) >= 2 && !linked {
			doubtful = append(doubtful, l)
		}
	}
	atSpaces := 2*len(runs) >= len(s.Rows) && len(runs) > 0
	if atSpaces {
		s.Warnf(runs[0].Line, "took %.40q for separate words; put quotes round a phrase", runs[0].Text)
	} else if len(doubtful) > 0 {
		s.Warnf(doubtful[0].Line, "took %.40q for one phrase; put commas between separate words, and a dash before a meaning", doubtful[0].Text)
	}
	for _, l := range s.Rows {
		entries := entriesOf(l.Text)
		if atSpaces && len(entries) == 1 && !strings.Contains(l.Text, `"`) {
			entries = entriesOf(strings.ReplaceAll(entries[0], " ", ","))
		}
		v.add(known, entries)
	}
	return nil
}

// linkWords are common in phrases, and rare in a row of words to learn.
var linkWords = strings.Fields(`a about after against an and as at away back be by down for from in into it of off on
	or out over the through to up with`)

func (s source) headingOrWord(l table.Row) error {
	return s.Errorf(l.Line, "%.40q could be a word and its meaning, or a heading and its words: put a dash before a meaning, and a heading on its own line", l.Text)
}

// isSeries reports whether a text is several short items, parted by commas.
func isSeries(text string) bool {
	items := strings.Split(text, ",")
	return len(items) > 1 && !slices.ContainsFunc(items, func(item string) bool { return wordCount(item) > 2 })
}

func wordCount(text string) int { return len(strings.Fields(text)) }
