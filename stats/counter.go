package stats

import (
	"context"
	"encoding/binary"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// A counter is one worker's counts since it last spilled them.
type counter struct {
	vocabulary
	entries  []entry // by the vocabulary's numbers
	grams    gramBuffer
	document uint32 // the number of the current one, from 1
	tokens   int

	lemmas  bool
	limit   int // on the size of the vocabulary and entries
	runs    *runWriter
	scanner tokenize.Scanner
	scratch []byte

	sentences, truncated uint64 // in all
}

// An entry counts one spelling, as a word and as a lemma.
type entry struct {
	tf, capitalised, initial uint32
	word, asLemma            documentCount
	lemma                    uint32 // the number of the word's lemma; set at its first use
}

const entrySize = 32

type documentCount struct{ df, last uint32 }

// note counts a document, and reports whether it is new.
func (d *documentCount) note(document uint32) bool {
	if d.last == document {
		return false
	}
	d.df, d.last = d.df+1, document
	return true
}

// maxTokens makes a counter spill before a count could overflow.
const maxTokens = 1 << 30

// The sentence markers are the first keys of every vocabulary.
const (
	startID = iota
	endID
)

func newCounter(spills *spills, order int, lemmas bool, memory int) *counter {
	c := &counter{vocabulary: newVocabulary(), lemmas: lemmas, limit: memory, runs: spills.newWriter()}
	if order > 0 {
		c.limit = memory / 3
		c.grams = gramBuffer{order: order, limit: (memory - c.limit) / bytesPerGram}
	}
	c.reset()
	return c
}

func (c *counter) reset() {
	c.vocabulary.reset()
	c.entries, c.document, c.tokens = c.entries[:0], 0, 0
	c.id([]byte(store.SentenceStart))
	c.id([]byte(store.SentenceEnd))
}

// add counts a document.
func (c *counter) add(ctx context.Context, text []byte) error {
	c.document++
	for c.scanner.Reset(text); c.scanner.Scan(); {
		c.addSentence(c.scanner.Sentence())
		if c.grams.full() {
			if err := c.spill(ctx, false); err != nil {
				return err
			}
		}
	}
	if c.size()+len(c.entries)*entrySize >= c.limit || c.tokens >= maxTokens {
		return c.spill(ctx, true)
	}
	return nil
}

func (c *counter) addSentence(tokens []tokenize.Token) {
	c.sentences++
	c.tokens += len(tokens)
	c.grams.add(startID)
	inside := false // past the first word, whose capital means nothing
	for i := range tokens {
		id, capital := c.lookUp(tokens[i].Text)
		if c.entries[id].tf == 0 {
			c.findLemma(id)
		}
		e := &c.entries[id]
		e.tf++
		if e.word.note(c.document) {
			c.entries[e.lemma].asLemma.note(c.document)
		}
		if !inside {
			if inside = tokenize.IsWord(string(c.key(id))); inside {
				e.initial++
			}
		} else if capital {
			e.capitalised++
		}
		c.grams.add(id)
	}
	c.grams.add(endID)
}

// lookUp returns the number of a token's key, and whether it begins with a capital.
func (c *counter) lookUp(token []byte) (id uint32, capital bool) {
	const ones, highBits = 0x0101010101010101, 0x8080808080808080
	if len(token) <= headSize && cap(token) >= headSize {
		// Lower-case all the bytes at once: adding 0x80-b to an ASCII byte sets
		// its high bit if it is at least b.
		x := binary.LittleEndian.Uint64(token[:headSize]) & (^uint64(0) >> ((64 - 8*uint(len(token))) & 63))
		upper := (x + (0x80-'A')*ones) &^ (x + (0x80-'Z'-1)*ones) & highBits
		if x&highBits == 0 {
			if id, ok := c.findShort(x | upper>>2); ok {
				return id, upper&0x80 != 0
			}
		}
	}
	c.scratch = tokenize.AppendKey(c.scratch[:0], token)
	if len(c.scratch) > store.MaxToken {
		c.truncated++
		n := store.MaxToken
		for !utf8.RuneStart(c.scratch[n]) {
			n--
		}
		c.scratch = c.scratch[:n]
	}
	first, _ := utf8.DecodeRune(token)
	return c.id(c.scratch), unicode.IsUpper(first) || unicode.IsTitle(first)
}

func (c *counter) id(key []byte) uint32 {
	id, isNew := c.intern(key)
	if isNew {
		c.entries = append(c.entries, entry{})
	}
	return id
}

// findLemma runs once for each type, not each token.
func (c *counter) findLemma(id uint32) {
	lemma := id
	if c.lemmas {
		word := string(c.key(id))
		if l := tokenize.Lemma(word); l != word {
			c.scratch = append(c.scratch[:0], l...)
			lemma = c.id(c.scratch)
		}
	}
	c.entries[id].lemma = lemma
}

// spill writes out the n-grams and, between documents, the words too. N-grams
// need not wait for a document's end, since they have no document frequency.
func (c *counter) spill(ctx context.Context, words bool) error {
	if c.tokens == 0 {
		return nil
	}
	sorted := c.sorted()
	c.runs.spills.chooseBounds(len(sorted), func(i int) []byte { return c.key(sorted[i]) })
	if len(c.grams.ids) > 0 {
		if err := c.runs.write(ctx, gramRun, func() { c.grams.drain(&c.vocabulary, sorted, c.runs) }); err != nil {
			return err
		}
	}
	if !words {
		return nil
	}
	defer c.reset()
	return c.runs.write(ctx, wordRun, func() { c.drainWords(sorted) })
}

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

func (c *counter) drainWords(sorted []uint32) {
	lemmaTF := make([]uint32, len(c.entries))
	for _, e := range c.entries {
		lemmaTF[e.lemma] += e.tf
	}
	for _, id := range sorted {
		if e := &c.entries[id]; id != startID && id != endID {
			row := [wordColumns]uint64{
				colTF: uint64(e.tf), colDF: uint64(e.word.df),
				colCapitalised: uint64(e.capitalised), colInitial: uint64(e.initial),
				colLemmaTF: uint64(lemmaTF[id]), colLemmaDF: uint64(e.asLemma.df),
			}
			c.runs.add(c.key(id), row[:]...)
		}
	}
}
