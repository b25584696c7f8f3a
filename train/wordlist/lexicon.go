package wordlist

import (
	"io"
	"iter"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/packed"
)

// A Lexicon is a set of words, which may have ratings. It is safe for concurrent use.
type Lexicon struct {
	words   packed.Index
	ratings packed.Array[float64] // by word, NaN where there is none; or empty
}

// Has reports whether a word is listed.
func (l *Lexicon) Has(word string) bool {
	_, ok := l.words.FindWord(word)
	return ok
}

// Rating returns a word's rating, and whether it has one.
func (l *Lexicon) Rating(word string) (rating float64, ok bool) {
	i, ok := l.words.FindWord(word)
	if !ok || !l.Rated() || math.IsNaN(l.ratings[i]) {
		return 0, false
	}
	return l.ratings[i], true
}

// Rated reports whether any word has a rating.
func (l *Lexicon) Rated() bool { return len(l.ratings) > 0 }

// Len returns the number of words.
func (l *Lexicon) Len() int { return l.words.Len() }

// Words iterates over the words' keys, in the file's order.
func (l *Lexicon) Words() iter.Seq[string] { return keys(&l.words) }

var lexiconFormat = packed.Format{Kind: "lexicon", Version: 1}

// Save writes the lexicon in the form that LoadLexicon reads.
func (l *Lexicon) Save(w io.Writer) error { return lexiconFormat.Save(w, &l.words, &l.ratings) }

// LoadLexicon returns the lexicon that Save wrote. It keeps data, which must not change.
func LoadLexicon(data []byte) (*Lexicon, error) {
	l := new(Lexicon)
	if err := lexiconFormat.Load(data, &l.words, &l.ratings); err != nil {
		return nil, err
	}
	if l.Rated() && len(l.ratings) != l.Len() {
		return nil, packed.ErrDamaged
	}
	return l, nil
}

// ReadLexicon parses a table of words and ratings, or a plain list with one or
// several words a line. Spellings with one key get the mean of their ratings. name
// is for messages, and warn may be nil.
func (c Columns) ReadLexicon(r io.Reader, name string, warn func(string)) (*Lexicon, error) {
	s, err := readSource(r, name, warn)
	if err != nil {
		return nil, err
	}
	isTable := s.SniffNumbers()
	switch {
	case c.Rating != "" && s.Width == 0:
		return nil, s.Errorf(s.Rows[0].Line, "rating is %q, but the file has no column of numbers", c.Rating)
	case c.Rating != "":
		isTable = true
	case !isTable:
		isTable = s.SniffLabels(c.names())
	}
	lexicon := new(Lexicon)
	if isTable {
		err = lexicon.addTable(s, c)
	} else {
		err = s.eachPlainWord(func(word string) { lexicon.words.Add(key(word)) })
	}
	if err != nil {
		return nil, err
	}
	if lexicon.Len() == 0 {
		return nil, s.empty()
	}
	return lexicon, nil
}

func (l *Lexicon) addTable(s source, c Columns) error {
	if err := s.cutList(c); err != nil {
		return err
	}
	column, err := s.valueColumn("rating", c.Rating, ratingNames, -1)
	if err != nil {
		return err
	}
	ratings, err := s.Numbers(column, false)
	if err != nil {
		return err
	}
	var sums, counts []float64
	totals := totalsRow(len(ratings), func(i int) (string, float64) { return s.Rows[i].Cell(s.Word), ratings[i] })
	for i, r := range s.Rows {
		if i == totals {
			continue
		}
		if r.Cell(s.Word) == "" {
			s.Warnf(r.Line, "left out a row that has no word")
			continue
		}
		word, added := l.words.Add(key(r.Cell(s.Word)))
		if added {
			sums, counts = append(sums, 0), append(counts, 0)
		}
		if !math.IsNaN(ratings[i]) {
			sums[word] += ratings[i]
			counts[word]++
		}
	}
	if slices.ContainsFunc(counts, func(n float64) bool { return n > 0 }) {
		for word, n := range counts {
			mean := math.NaN() // not 0/0, whose bits depend on the processor
			if n > 0 {
				mean = sums[word] / n
			}
			l.ratings = append(l.ratings, mean)
		}
	}
	return nil
}
