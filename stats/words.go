package stats

import (
	"bytes"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// The counts of a record in a run of words.
const (
	colTF = iota
	colDF
	colCapitalised
	colInitial
	colLemmaTF
	colLemmaDF
	wordColumns
)

// drainWords adds the table to the current run. sorted holds its numbers in key order.
func (c *counter) drainWords(sorted []uint32) {
	type row struct {
		counts          [wordColumns]uint32
		isWord, isLemma bool // in the document that is split
	}
	rows := zeroed[row](len(c.entries))
	for _, s := range c.slots {
		if s.key.head == 0 {
			continue
		}
		e, r := &c.entries[s.id], &rows[s.id]
		if c.split != "" {
			r.isWord, r.isLemma = s.document == c.document, e.lemmaDocument == c.document
		}
		r.counts[colTF], r.counts[colCapitalised], r.counts[colInitial] = s.tf, s.capitalised, e.initial
		r.counts[colDF], r.counts[colLemmaDF] = e.df-oneIf[uint32](r.isWord), e.lemmaDF-oneIf[uint32](r.isLemma)
		rows[e.lemma].counts[colLemmaTF] += s.tf
	}
	for _, id := range sorted {
		if id == startID || id == endID {
			continue
		}
		r := &rows[id]
		var wide [wordColumns]uint64
		for i, n := range r.counts {
			wide[i] = uint64(n)
		}
		c.runs.add(c.key(id), wide[:]...)
		if r.isWord || r.isLemma {
			c.scratch = append(append(c.scratch[:0], c.key(id)...), c.split...)
			wide = [wordColumns]uint64{colDF: oneIf[uint64](r.isWord), colLemmaDF: oneIf[uint64](r.isLemma)}
			c.runs.add(c.scratch, wide[:]...)
		}
	}
}

// A wordLoader turns the merged records of words into the store's.
type wordLoader struct {
	loader  *store.Loader
	totals  *store.Info
	profile *profile         // or nil
	pending store.WordRecord // which markers of split documents may yet add to
}

func (l *wordLoader) add(key []byte, n []uint64) error {
	if bytes.IndexByte(key, ' ') >= 0 {
		l.pending.DF += min(n[colDF], 1)
		l.pending.AsLemmaDF += min(n[colLemmaDF], 1)
		return nil
	}
	err := l.flush()
	l.pending = store.WordRecord{
		Word: string(key), TF: n[colTF], DF: n[colDF], Capitalised: n[colCapitalised], Initial: n[colInitial],
		AsLemmaTF: n[colLemmaTF], AsLemmaDF: n[colLemmaDF],
	}
	return err
}

func (l *wordLoader) flush() error {
	r := l.pending
	if r.Word == "" {
		return nil
	}
	if r.Lemma = r.Word; l.totals.Lemmas {
		r.Lemma = tokenize.Lemma(r.Word)
	}
	l.profile.add(r.Word, r.TF)
	l.totals.Tokens += r.TF
	l.totals.Types += min(r.TF, 1)
	if tokenize.IsWord(r.Word) {
		l.totals.Words += r.TF
	}
	return l.loader.AddWord(r)
}
