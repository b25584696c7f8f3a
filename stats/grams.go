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
	key   []byte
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
	rank := make([]uint32, len(sorted))
	for r, id := range sorted {
		rank[id] = uint32(r)
	}
	// A counting sort groups the positions by their own word.
	next := make([]uint32, len(sorted)+1)
	for i, id := range g.ids {
		g.ids[i] = rank[id]
		next[rank[id]+1]++
	}
	for r := range sorted {
		next[r+1] += next[r]
	}
	g.items = slices.Grow(g.items[:0], cap(g.ids))[:len(g.ids)]
	for pos, r := range g.ids {
		g.items[next[r]] = uint64(r)<<32 | uint64(pos)
		next[r]++
	}

	// emit writes the n-grams at sorted items, which agree in their last depth words.
	var emit func(items []uint64, depth int)
	emit = func(items []uint64, depth int) {
		prefix := len(g.key)
		for len(items) > 0 {
			r, n := items[0]>>32, 1
			for n < len(items) && items[n]>>32 == r {
				n++
			}
			group := items[:n]
			items = items[n:]
			g.key = append(g.key[:prefix], v.key(sorted[r])...)
			if depth+1 == g.order || sorted[r] == startID {
				run.add(g.key, uint64(n))
				continue
			}
			for i, item := range group {
				before := uint32(item) - 1
				group[i] = uint64(g.ids[before])<<32 | uint64(before)
			}
			slices.Sort(group)
			g.key = append(g.key, ' ')
			emit(group, depth+1)
		}
	}
	g.key = g.key[:0]
	emit(g.items, 0)
	g.ids = g.ids[:0]
}
