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
	l, _ := s.numericLayout()
	if l.width == 0 {
		return nil, s.errorf(s.lines[0].number, "found no column of counts beside the words; a plain list of words is a lexicon")
	}
	t, err := s.table(l, c)
	if err != nil {
		return nil, err
	}
	rows, err := t.countedRows(c)
	if err != nil {
		return nil, err
	}
	total, rows := takeTotals(rows)

	f := &Frequencies{counts: []Counts{{}}}
	var found Counts
	for _, row := range rows {
		if row.word == "" {
			s.warnf(row.line, "left out a count that has no word")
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
			return nil, s.errorf(row.line, "the counts add up to more than the limit of 2^63")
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

func (t *table) countedRows(c Columns) ([]countedRow, error) {
	df, err := t.named("df", c.DF, dfNames)
	if err != nil {
		return nil, err
	}
	tf, err := t.valueColumn("tf", c.TF, tfNames, df)
	if err != nil {
		return nil, err
	}
	if tf < 0 || c.TF == "" && !t.headed(tf, tfNames) && t.countsUp(tf) {
		return nil, t.errorf(t.rows[0].line, `the numbers look like ranks; if they are counts, name their column, such as tf = "2"`)
	}
	tfs, err := t.counts(tf)
	if err != nil {
		return nil, err
	}
	dfs := make([]uint64, len(tfs))
	if df >= 0 {
		if dfs, err = t.counts(df); err != nil {
			return nil, err
		}
	}
	rows := make([]countedRow, len(tfs))
	for i, r := range t.rows {
		if dfs[i] > tfs[i] {
			return nil, t.errorf(r.line, "%.40q has %d uses in %d documents: are tf and df the right columns?", r.cell(t.word), tfs[i], dfs[i])
		}
		rows[i] = countedRow{r.line, r.cell(t.word), Counts{tfs[i], dfs[i]}}
	}
	return rows, nil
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
