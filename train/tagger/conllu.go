package tagger

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// An Entry is a word of a treebank.
type Entry struct {
	Form, Lemma string
	Tag
	Features string // such as "Number=Sing|Typo=Yes"
	Head     int    // the word that it depends on, from 1; 0 for none
	Relation string // to that word, such as "amod"
	Joined   bool   // no space follows it
}

// ReadTreebank returns the sentences of a CoNLL-U file, the format of Universal
// Dependencies. A line is a comment, or ten columns for a word, and an empty one
// ends a sentence. The lines for a contraction as a whole ("3-4") and for a word
// that is only implied ("3.1") are passed over.
func ReadTreebank(r io.Reader) ([][]Entry, error) {
	var sentences [][]Entry
	var words []Entry
	lines, n := bufio.NewScanner(r), 1
	for ; lines.Scan(); n++ {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "#"):
		case strings.TrimSpace(line) == "":
			sentences, words = append(sentences, words), nil
		default:
			var err error
			if words, err = appendEntry(words, line); err != nil {
				return nil, fmt.Errorf("line %d: %w", n, err)
			}
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("line %d: %w", n, err)
	}
	return slices.DeleteFunc(append(sentences, words), func(s []Entry) bool { return s == nil }), nil
}

func appendEntry(words []Entry, line string) ([]Entry, error) {
	c := strings.Split(line, "\t")
	switch {
	case len(c) != 10:
		return nil, fmt.Errorf("CoNLL-U has 10 columns between tabs, but here are %d", len(c))
	case slices.Contains(c, ""):
		return nil, fmt.Errorf("column %d is empty", slices.Index(c, "")+1)
	case strings.ContainsAny(c[0], "-."):
		return words, nil
	case c[0] != strconv.Itoa(len(words)+1):
		return nil, fmt.Errorf("word %d of the sentence is numbered %.20q", len(words)+1, c[0])
	}
	head, err := strconv.ParseUint(c[6], 10, 16)
	if err != nil && c[6] != "_" {
		return nil, fmt.Errorf("the head %.20q is not a word's number", c[6])
	}
	return append(words, Entry{
		Form: c[1], Lemma: c[2], Features: c[5], Head: int(head), Relation: c[7],
		Tag:    Tag{UPOS: c[3], Penn: c[4], Attributive: c[3] == "VERB" && c[7] == "amod"},
		Joined: slices.Contains(strings.Split(c[9], "|"), "SpaceAfter=No"),
	}), nil
}
