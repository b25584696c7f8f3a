package wordlist

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
	"github.com/lexmill/lexmill/tokenize"
)

// entryMarks part the entries of a plain list, with variants among them:
// "grey/gray", "much (more, most)".
const entryMarks = "\t,;|/()[]"

// partOfSpeech is a note on an entry, as in "fly (v.)".
var partOfSpeech = table.Pattern(`(?i)\((n|v|a|adj|adv|prep|pron|conj|det|noun|verb|adjective|adverb)\.?\)`)

// eachPlainWord passes on the entries of a list that has no columns. Spaces part
// words where half of the lines have nothing else to, and otherwise make phrases.
func (s source) eachPlainWord(add func(string)) error {
	lines := slices.DeleteFunc(slices.Clone(s.Rows), func(l table.Row) bool {
		return l.IsComment() || strings.HasSuffix(strings.TrimSpace(l.Text), ":")
	})
	lines, err := s.withoutMeanings(s.belowHeader(lines))
	if err != nil {
		return err
	}
	var spaced []table.Row
	for _, l := range lines {
		if !strings.ContainsAny(l.Text, entryMarks+`"`) && strings.Contains(tidy(l.Text), " ") {
			spaced = append(spaced, l)
		}
	}
	atSpaces := 2*len(spaced) >= len(lines)
	if len(spaced) > 0 && !atSpaces {
		s.Warnf(spaced[0].Line, "took %.40q for one phrase, since most lines hold one entry or have commas", tidy(spaced[0].Text))
	}
	numbers := 0
	for _, l := range lines {
		entries := plainEntries(l.Text, atSpaces)
		if len(entries) == 1 && table.IsNumber(entries[0]) {
			if numbers++; 2*numbers > len(lines) {
				return s.Errorf(l.Line, "most lines hold a number and no word")
			}
		}
		if len(entries) > 1 && slices.ContainsFunc(entries, table.IsNumber) && !strings.Contains(l.Text, "/") {
			return s.Errorf(l.Line, "%.40q has a number, but most lines have none: add a header such as word,rating if it is a rating", l.Text)
		}
		for _, entry := range entries {
			add(entry)
		}
	}
	return nil
}

// meaning follows an entry in a learner's list: "arcane - known to few".
var meaning = table.Pattern(`([\pL)])(\s+-+\s|\s*[–—=]).*\pL.*`)

// withoutMeanings cuts the meanings from a glossary. It refuses one with colons,
// since "pets: cat, dog" has its entries on the other side.
func (s source) withoutMeanings(lines []table.Row) ([]table.Row, error) {
	var glossed, colons, pairs []table.Row
	for i, l := range lines {
		lines[i].Text = meaning().ReplaceAllString(l.Text, "$1")
		switch {
		case lines[i].Text != l.Text:
			glossed = append(glossed, l)
		case strings.Contains(l.Text, ": "):
			colons = append(colons, l)
		case strings.Count(strings.TrimSpace(l.Text), "\t") == 1:
			pairs = append(pairs, l)
		}
	}
	switch {
	case 2*len(colons) > len(lines):
		return nil, s.headingOrWord(colons[0])
	case 2*len(pairs) > len(lines):
		s.Warnf(pairs[0].Line, "took both columns for words; if the second has meanings, add the header word and meaning")
	case len(glossed) > 0:
		s.Warnf(glossed[0].Line, "took %.40q for a word and its meaning", glossed[0].Text)
	}
	return lines, nil
}

// belowHeader drops a header such as "word", and the titles above it.
func (s source) belowHeader(lines []table.Row) []table.Row {
	for i, l := range lines[:min(len(lines), 3)] {
		entries := plainEntries(l.Text, false)
		if len(entries) == 1 && table.IsName(entries[0], "word", "words") {
			s.Warnf(l.Line, "took %q for a header", entries[0])
			return lines[i+1:]
		}
		if len(entries) != 1 || !strings.Contains(entries[0], " ") {
			break
		}
	}
	return lines
}

func plainEntries(text string, atSpaces bool) (entries []string) {
	parts := strings.FieldsFunc(partOfSpeech().ReplaceAllString(text, ","), func(r rune) bool { return strings.ContainsRune(entryMarks, r) })
	if atSpaces && len(parts) > 0 && !strings.ContainsAny(text, "\t,;|") {
		parts = table.Split(strings.Join(parts, " "), ' ')
	}
	for _, part := range parts {
		entry := tidy(part)
		if len(parts) > 1 && strings.Count(entry, ".") == 1 { // the list ends as a sentence does
			entry = strings.TrimSuffix(entry, ".")
		}
		if tokenize.IsWord(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// tidy removes an entry's bullet and quotes.
func tidy(entry string) string {
	entry = strings.Join(strings.Fields(entry), " ")
	entry = strings.Trim(strings.TrimPrefix(entry, "- "), ` "“”•*`)
	if len(entry) > len("'n'") && entry[0] == '\'' && entry[len(entry)-1] == '\'' {
		return entry[1 : len(entry)-1]
	}
	return entry
}
