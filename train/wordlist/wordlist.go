package wordlist

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/internal/packed"
)

// maxSize is the limit on a list's text.
const maxSize = 128 << 20

// Columns says which columns to read, each by its name in the header or by its
// number from 1. One that is left empty is told from the file.
type Columns struct {
	Word   string
	TF, DF string // of a frequency list
	Rating string // of a lexicon
}

// A source is the lines of a file that have anything on them.
type source struct {
	name  string
	lines []line
	warn  func(string)
}

type line struct {
	number int
	text   string
}

func readSource(r io.Reader, name string, warn func(string)) (*source, error) {
	var all strings.Builder
	if n, err := io.Copy(&all, io.LimitReader(r, maxSize+1)); err != nil {
		return nil, err
	} else if n > maxSize {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB for a word list", name, maxSize>>20)
	}
	s := &source{name: name, warn: warn}
	number := 0
	for text := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(all.String()), "\n") {
		number++
		if strings.Contains(text, "\x00") {
			return nil, s.errorf(number, "holds a zero byte: it is not text, or is UTF-16 and needs its encoding named")
		}
		if !isFiller(text) {
			s.lines = append(s.lines, line{number, text})
		}
	}
	if len(s.lines) == 0 {
		return nil, s.empty()
	}
	return s, nil
}

// isFiller reports whether a line is an empty row, a spreadsheet's note of its
// separator, or a Markdown fence.
func isFiller(text string) bool {
	bare := strings.Trim(text, " \t\u00A0,;|\"\x1A")
	return bare == "" || bare == "sep=" || strings.HasPrefix(bare, "```") && !strings.ContainsAny(bare, separators)
}

// ErrEmpty means that a file holds no words.
var ErrEmpty = errors.New("holds no words")

func (s *source) empty() error { return fmt.Errorf("%s: %w", s.name, ErrEmpty) }

func (s *source) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s.name, line, fmt.Sprintf(format, args...))
}

func (s *source) warnf(line int, format string, args ...any) {
	if s.warn != nil {
		s.warn(s.errorf(line, format, args...).Error())
	}
}

// key is tokenize.Key, with single spaces in a phrase.
func key(word string) string { return tokenize.Key(strings.Join(strings.Fields(word), " ")) }

func keys(index *packed.Index) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range index.Len() {
			if !yield(index.At(i)) {
				return
			}
		}
	}
}
