package starter

// An encyclopedia's common words are not enough: it hardly has "mommy" or "yummy",
// and a word with no record is taken to be hard. So the corpus's words get most of the
// room, and the rest goes to the commonest of the others that would be misjudged.

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/internal/records"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi"
)

const (
	blockSize  = 512
	corpusRoom = maxSize * 85 / 100
	tolerance  = 0.25 // of a left-out word's log-odds
)

// A record is a word's counts in the corpus simple, and its code.
type record struct {
	store.Word
	code  uint64
	share float64 // of the corpus and the frequency lists, summed
}

// Encode returns the file of a starter for a bundle's models and resources. source
// names the corpus simple, for the credit.
func Encode(rule *cwi.Rule, best *cwi.Best, res train.Resources, source string) ([]byte, error) {
	settings, err := best.Settings()
	if err != nil {
		return nil, err
	}
	if settings.Cutoffs.F <= settings.Cutoffs.G {
		return nil, errors.New("the model best must have a higher threshold for F than for G")
	}
	all, err := judgeAll(best, res, scaleOf(settings.Cutoffs))
	if err != nil {
		return nil, err
	}
	info := res.Corpora[train.SimpleCorpus].Info()
	h := header{
		Credit:    "Computed by lexmill from " + source + " (its contributors, CC BY-SA), and from the sources that NOTICE credits",
		Tokeniser: info.Tokeniser, Thresholds: rule.Thresholds, Best: settings, Documents: info.Documents, Words: info.Words,
	}
	var kept []record
	for h.LeastDF = 1; ; h.LeastDF++ {
		// Leaving out a word that is complex under both objectives changes no verdict.
		if h.LeastDF > min(h.Thresholds.G, h.Thresholds.F)+1 {
			return nil, errors.New("the simple words alone do not fit in a starter model")
		}
		kept = slices.DeleteFunc(slices.Clone(all), func(r record) bool { return r.DF < h.LeastDF })
		if len(encode(h, kept)) <= corpusRoom {
			break
		}
	}
	others, err := misjudged(encode(h, kept), all)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(others, func(a, b record) int { return cmp.Compare(b.share, a.share) })
	with := func(n int) []byte { return encode(h, slices.Concat(kept, others[:n])) }
	return with(sort.Search(len(others), func(n int) bool { return len(with(n+1)) > maxSize })), nil
}

// judgeAll returns a record for each word of the corpus and of the frequency lists.
func judgeAll(best *cwi.Best, res train.Resources, codes scale) (all []record, _ error) {
	words := map[string]store.Word{}
	for _, list := range res.Frequencies {
		for key := range list.Words() {
			words[key] = store.Word{Word: key}
		}
	}
	for w, err := range res.Corpora[train.SimpleCorpus].Words() {
		if err != nil {
			return nil, err
		}
		words[w.Word] = w
	}
	for _, key := range slices.Sorted(maps.Keys(words)) {
		e, err := best.Entry(key)
		if err != nil {
			return nil, err
		}
		all = append(all, record{words[key], codes.encode(e), share(res, words[key])})
	}
	return all, nil
}

// misjudged returns the ordinary words that a starter lacks, and gets wrong.
func misjudged(starter []byte, all []record) (wrong []record, _ error) {
	m, err := parse(starter)
	if err != nil {
		return nil, err
	}
	table, codes := m.Best(), scaleOf(m.header.Best.Cutoffs)
	for _, r := range all {
		isName := 2*r.Capitalised > r.TF-r.Initial
		if r.DF >= m.LeastDF || isName || strings.ContainsFunc(r.Word.Word, func(c rune) bool { return !unicode.IsLetter(c) && c != '-' }) {
			continue
		}
		got, err := table.Row(r.Word.Word)
		if err != nil {
			return nil, err
		}
		if want := codes.decode(r.code); math.Abs(got.LogOdds-want.LogOdds) > tolerance || (got.LogOdds < codes.origin) != (want.LogOdds < codes.origin) {
			wrong = append(wrong, r)
		}
	}
	return wrong, nil
}

// share counts a word once in a document, where a source has documents.
func share(res train.Resources, w store.Word) float64 {
	sum := float64(w.DF) / float64(res.Corpora[train.SimpleCorpus].Info().Words)
	for _, name := range slices.Sorted(maps.Keys(res.Frequencies)) {
		list := res.Frequencies[name]
		c := list.Word(w.Word)
		sum += float64(cmp.Or(c.DF, c.TF)) / float64(list.Total().TF)
	}
	return sum
}

func encode(h header, words []record) []byte {
	data, _ := json.Marshal(h) // it holds only text and finite numbers
	data = append(data, '\n')
	slices.SortFunc(words, func(a, b record) int { return strings.Compare(a.Word.Word, b.Word.Word) })
	var block records.Writer
	for i, w := range words {
		block.Add([]byte(w.Word.Word), w.TF, w.DF, w.Capitalised, w.Initial, w.code)
		if n := len(block.Block); n >= blockSize || i == len(words)-1 {
			data = append(binary.AppendUvarint(data, uint64(n)), block.Block...)
			block.Reset()
		}
	}
	return data
}
