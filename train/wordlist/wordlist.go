package wordlist

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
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

// A source is the rows of a list, cut into cells or not.
type source struct{ *table.Table }

// ErrEmpty means that a file holds no words.
var ErrEmpty = errors.New("holds no words")

func readSource(r io.Reader, name string, warn func(string)) (s source, err error) {
	s.Table, err = table.Format{MaxFile: maxSize, MaxLine: maxSize}.Read(r, name, warn)
	if err == nil && len(s.Rows) == 0 {
		err = s.empty()
	}
	return s, err
}

// cutList leaves the rows of a list that has columns.
func (s source) cutList(c Columns) error {
	err := s.CutList(c.names())
	if err == nil && len(s.Rows) == 0 {
		err = s.empty()
	}
	return err
}

func (s source) empty() error { return fmt.Errorf("%s: %w", s.Name, ErrEmpty) }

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
