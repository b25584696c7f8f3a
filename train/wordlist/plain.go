package wordlist

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
)

// entryMarks part the entries of a plain list, with variants among them:
// "grey/gray", "much (more, most)".
const entryMarks = "\t,;|/()[]"

// partOfSpeech is a note on an entry, as in "fly (v.)".
var partOfSpeech = regexp.MustCompile(`(?i)\((n|v|a|adj|adv|prep|pron|conj|det|noun|verb|adjective|adverb)\.?\)`)

// eachPlainWord passes on the entries of a list that has no columns. Spaces part
// words where half of the lines have nothing else to, and otherwise make phrases.
func (s *source) eachPlainWord(add func(string)) error {
	lines := slices.DeleteFunc(slices.Clone(s.lines), func(l line) bool {
		return isComment(l.text) || strings.HasSuffix(strings.TrimSpace(l.text), ":")
	})
	lines = s.belowHeader(lines)
	var spaced []line
	for _, l := range lines {
		if !strings.ContainsAny(l.text, entryMarks+`"`) && strings.Contains(tidy(l.text), " ") {
			spaced = append(spaced, l)
		}
	}
	atSpaces := 2*len(spaced) >= len(lines)
	if len(spaced) > 0 && !atSpaces {
		s.warnf(spaced[0].number, "took %.40q for one phrase, since most lines hold one entry or have commas", tidy(spaced[0].text))
	}
	numbers := 0
	for _, l := range lines {
		entries := plainEntries(l.text, atSpaces)
		if len(entries) == 1 && isNumber(entries[0]) {
			if numbers++; 2*numbers > len(lines) {
				return s.errorf(l.number, "most lines hold a number and no word")
			}
		}
		if len(entries) > 1 && slices.ContainsFunc(entries, isNumber) && !strings.Contains(l.text, "/") {
			return s.errorf(l.number, "%.40q has a number, but most lines have none: add a header such as word,rating if it is a rating", l.text)
		}
		for _, entry := range entries {
			add(entry)
		}
	}
	return nil
}

// belowHeader drops a header such as "word", and the titles above it.
func (s *source) belowHeader(lines []line) []line {
	for i, l := range lines[:min(len(lines), maxTitle)] {
		entries := plainEntries(l.text, false)
		if len(entries) == 1 && isName(entries[0], []string{"word", "words"}) {
			s.warnf(l.number, "took %q for a header", entries[0])
			return lines[i+1:]
		}
		if len(entries) != 1 || !strings.Contains(entries[0], " ") || i == 2 {
			break
		}
	}
	return lines
}

func plainEntries(text string, atSpaces bool) (entries []string) {
	parts := strings.FieldsFunc(partOfSpeech.ReplaceAllString(text, ","), func(r rune) bool { return strings.ContainsRune(entryMarks, r) })
	if atSpaces && len(parts) > 0 && !strings.ContainsAny(text, "\t,;|") {
		parts = split(strings.Join(parts, " "), ' ')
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
