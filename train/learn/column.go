package learn

import "math"

// A column is one feature of every row.
type column struct {
	values []float64 // distinct, rising
	rank   []int32   // of each row's value
}

// newColumns ranks each feature. Sorting is most of the cost of a shallow tree, so
// it is done by radix.
func newColumns(d Data) []column {
	columns := make([]column, d.width())
	entries, spare := make([]entry, len(d.X)), make([]entry, len(d.X))
	for f := range columns {
		for i, x := range d.X {
			entries[i] = entry{sortKey(x[f]), int32(i)}
		}
		sorted := radixSort(entries, spare)
		c := column{rank: make([]int32, len(d.X))}
		distinct := 0
		for i, e := range sorted {
			sorted[distinct] = e
			distinct += bit(i == 0 || e.key != sorted[distinct-1].key)
			c.rank[e.row] = int32(distinct - 1)
		}
		c.values = make([]float64, distinct)
		for r := range c.values {
			c.values[r] = d.X[sorted[r].row][f]
		}
		columns[f] = c
	}
	return columns
}

type entry struct {
	key uint64
	row int32
}

// sortKey returns an integer that is ordered as v is, with both zeros equal.
func sortKey(v float64) uint64 {
	const sign = 1 << 63
	b := math.Float64bits(v)
	negative := uint64(int64(b) >> 63)
	return sign + (b&^sign ^ negative) - negative
}

// radixSort returns entries or spare, whichever ends up sorted.
func radixSort(entries, spare []entry) []entry {
	var varying uint64
	for _, e := range entries {
		varying |= e.key ^ entries[0].key
	}
	for shift := 0; shift < 64; shift += 8 {
		if byte(varying>>shift) == 0 {
			continue
		}
		var next [256]int
		for _, e := range entries {
			next[byte(e.key>>shift)]++
		}
		start := 0
		for digit, count := range next {
			next[digit], start = start, start+count
		}
		for _, e := range entries {
			digit := byte(e.key >> shift)
			spare[next[digit]] = e
			next[digit]++
		}
		entries, spare = spare, entries
	}
	return entries
}

// between returns a threshold that parts low from high, halfway if floats allow.
func between(low, high float64) float64 {
	if mid := low/2 + high/2; low <= mid && mid < high {
		return mid
	}
	return low
}
