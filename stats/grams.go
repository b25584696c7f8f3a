package stats

import "slices"

// A gramBuffer counts n-grams without a table of them. It keeps the text itself,
// as word numbers, and sorts its positions when it is full.
//
// It spills only the longest n-gram that ends at each position: one of the full
// order, or a shorter one that reaches back to the sentence's start. Every other
// n-gram is the end of some of those, and the merge derives it; see gramTree.
type gramBuffer struct {
	order int // 0 if n-grams are not counted
	limit int // on len(ids)
	ids   []uint32
	items []uint64 // for sorting: a word's rank in the high half, a position in the low
}

const bytesPerGram = 4 + 8 // in ids and in items

func (g *gramBuffer) add(id uint32) {
	if g.order > 0 {
		g.ids = append(g.ids, id)
	}
}

func (g *gramBuffer) full() bool { return g.order > 0 && len(g.ids) >= g.limit }

// drain empties the buffer into a run. sorted holds v's numbers in key order.
func (g *gramBuffer) drain(v *vocabulary, sorted []uint32, run *runWriter) {
	// From here on a word goes by its rank, which sorts as its key does.
	rank := make([]uint32, len(sorted))
	d := gramDrain{gramBuffer: g, run: run, words: keyList{keys: make([]byte, 0, len(v.keys)), ends: make([]uint32, 1, len(sorted)+1)}}
	for r, id := range sorted {
		rank[id] = uint32(r)
		d.words.append(v.key(id))
	}
	d.start = rank[startID]

	// A counting sort groups the positions by their own word.
	next := zeroed[uint32](len(sorted) + 1)
	for i, id := range g.ids {
		g.ids[i] = rank[id]
		next[rank[id]+1]++
	}
	for r := range sorted {
		next[r+1] += next[r]
	}
	g.items = slices.Grow(g.items[:0], cap(g.ids))[:len(g.ids)]
	for pos, r := range g.ids {
		g.items[next[r]] = g.before(uint32(pos))
		next[r]++
	}
	from := uint32(0)
	for r, to := range next[:len(sorted)] {
		if to > from && run.err == nil {
			d.emit(uint32(r), g.items[from:to], 1)
		}
		from = to
	}
	g.ids = g.ids[:0]
}

// before returns the item for the word before a position.
func (g *gramBuffer) before(pos uint32) uint64 {
	pos = max(pos, 1) - 1 // nothing precedes the first marker, and nothing asks
	return uint64(g.ids[pos])<<32 | uint64(pos)
}

type gramDrain struct {
	*gramBuffer
	run   *runWriter
	words keyList // by rank
	start uint32  // the rank of the sentence's start
	key   []byte  // the words that follow those being emitted, last first
}

// emit writes the n-grams that have the given word at that depth from their end,
// and then the words of key. items holds the word before each of its uses.
func (d *gramDrain) emit(word uint32, items []uint64, depth int) {
	prefix := len(d.key)
	d.key = append(d.key, d.words.key(word)...)
	if depth == d.order || word == d.start {
		d.run.add(d.key, uint64(len(items)))
		d.key = d.key[:prefix]
		return
	}
	d.key = append(d.key, ' ')
	slices.Sort(items)
	for len(items) > 0 {
		earlier, n := uint32(items[0]>>32), 0
		for ; n < len(items) && uint32(items[n]>>32) == earlier; n++ {
			if depth+1 < d.order {
				items[n] = d.before(uint32(items[n]))
			}
		}
		d.emit(earlier, items[:n], depth+1)
		items = items[n:]
	}
	d.key = d.key[:prefix]
}
