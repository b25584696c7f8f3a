package gold

// A word is found in a sentence as a field, as a run of whole words in any letter case, or,
// where an offset allows it, as any run of characters.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/tokenize"
)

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

// fold evens out letter case and apostrophes, character for character.
func fold(s string) string { return strings.ReplaceAll(strings.ToLower(s), "’", "'") }
