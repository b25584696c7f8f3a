package wordlist

import (
	"io"
	"iter"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/packed"
)

// Counts are a number of uses, and of the documents that hold them.
type Counts struct{ TF, DF uint64 }

// Frequencies is a frequency list. It is safe for concurrent use.
type Frequencies struct {
	words  packed.Index
	counts packed.Array[Counts] // the totals, then each word's
}

// Word returns a word's counts, which are zero if it is not listed.
func (f *Frequencies) Word(word string) Counts {
	if i, ok := f.words.FindWord(word); ok {
		return f.counts[1+i]
	}
	return Counts{}
}

// Total returns the size of the corpus that was counted. Without a row of totals,
// that is the sum of the TFs and the greatest DF.
func (f *Frequencies) Total() Counts { return f.counts[0] }

// HasDF reports whether the list gives document frequencies.
func (f *Frequencies) HasDF() bool { return f.Total().DF > 0 }

// Len returns the number of words.
func (f *Frequencies) Len() int { return f.words.Len() }

// Words iterates over the words' keys, in the file's order.
func (f *Frequencies) Words() iter.Seq[string] { return keys(&f.words) }

var frequenciesFormat = packed.Format{Kind: "frequencies", Version: 1}

// Save writes the list in the form that LoadFrequencies reads.
func (f *Frequencies) Save(w io.Writer) error { return frequenciesFormat.Save(w, &f.words, &f.counts) }

// LoadFrequencies returns the list that Save wrote. It keeps data, which must not change.
func LoadFrequencies(data []byte) (*Frequencies, error) {
	f := new(Frequencies)
	if err := frequenciesFormat.Load(data, &f.words, &f.counts); err != nil {
		return nil, err
	}
	if len(f.counts) != 1+f.Len() {
		return nil, packed.ErrDamaged
	}
	return f, nil
}

// ReadFrequencies parses a list of words and their counts. Spellings with one key
// are summed. name is for messages, and warn may be nil.
func (c Columns) ReadFrequencies(r io.Reader, name string, warn func(string)) (*Frequencies, error) {
	s, err := readSource(r, name, warn)
	if err != nil {
		return nil, err
	}
	if s.SniffNumbers(); s.Width == 0 {
		return nil, s.Errorf(s.Rows[0].Line, "found no column of counts beside the words; a plain list of words is a lexicon")
	}
	if err := s.cutList(c); err != nil {
		return nil, err
	}
	rows, err := s.countedRows(c)
	if err != nil {
		return nil, err
	}
	total, rows := takeTotals(rows)

	f := &Frequencies{counts: []Counts{{}}}
	var found Counts
	for _, row := range rows {
		if row.word == "" {
			s.Warnf(row.line, "left out a count that has no word")
			continue
		}
		i, added := f.words.Add(key(row.word))
		if added {
			f.counts = append(f.counts, Counts{})
		}
		sum := &f.counts[1+i]
		sum.TF, sum.DF = sum.TF+row.TF, sum.DF+row.DF
		if total.DF > 0 { // a document with both "The" and "the" was counted twice
			sum.DF = min(sum.DF, max(total.DF, row.DF))
		}
		if found = (Counts{found.TF + row.TF, max(found.DF, sum.DF)}); max(found.TF, found.DF) > math.MaxInt64 {
			return nil, s.Errorf(row.line, "the counts add up to more than the limit of 2^63")
		}
	}
	if f.Len() == 0 {
		return nil, s.empty()
	}
	f.counts[0] = Counts{max(total.TF, found.TF), max(total.DF, found.DF)}
	return f, nil
}

type countedRow struct {
	line int
	word string
	Counts
}

func (s source) countedRows(c Columns) ([]countedRow, error) {
	df, err := s.Column("df", c.DF, dfNames...)
	if err != nil {
		return nil, err
	}
	tf, err := s.valueColumn("tf", c.TF, tfNames, df)
	if err != nil {
		return nil, err
	}
	if tf < 0 || c.TF == "" && !s.Headed(tf, tfNames...) && s.countsUp(tf) {
		return nil, s.Errorf(s.Rows[0].Line, `the numbers look like ranks; if they are counts, name their column, such as tf = "2"`)
	}
	tfs, err := s.counts(tf)
	if err != nil {
		return nil, err
	}
	dfs := make([]uint64, len(tfs))
	if df >= 0 {
		if dfs, err = s.counts(df); err != nil {
			return nil, err
		}
	}
	rows := make([]countedRow, len(tfs))
	for i, r := range s.Rows {
		if dfs[i] > tfs[i] {
			return nil, s.Errorf(r.Line, "%.40q has %d uses in %d documents: are tf and df the right columns?", r.Cell(s.Word), tfs[i], dfs[i])
		}
		rows[i] = countedRow{r.Line, r.Cell(s.Word), Counts{tfs[i], dfs[i]}}
	}
	return rows, nil
}

// counts returns a column's values, which must all be whole numbers.
func (s source) counts(column int) ([]uint64, error) {
	values, err := s.Numbers(column, true)
	if err != nil {
		return nil, err
	}
	counts := make([]uint64, len(values))
	for i, x := range values {
		switch r := s.Rows[i]; {
		case math.IsNaN(x):
			return nil, s.Errorf(r.Line, "%.40q has no count", r.Cell(s.Word))
		case x < 0 || x != math.Trunc(x):
			return nil, s.Errorf(r.Line, "%.40q is not a count; a list of rates or scores can be a lexicon", r.Cell(column))
		case x >= 1<<53:
			return nil, s.Errorf(r.Line, "%.40q is more than the limit of 2^53 for a count", r.Cell(column))
		}
		counts[i] = uint64(x)
	}
	return counts, nil
}

// takeTotals removes the rows of totals. A spreadsheet may have added its own to
// the list's, and so counted that too: the smaller is the true one.
func takeTotals(rows []countedRow) (total Counts, rest []countedRow) {
	for range 2 {
		i := totalsRow(len(rows), func(i int) (string, float64) { return rows[i].word, float64(rows[i].TF) })
		if i >= 0 {
			total = rows[i].Counts
			rows = slices.Delete(rows, i, i+1)
		}
	}
	return total, rows
}
