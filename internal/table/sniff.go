package table

// No one line tells a file's separator: "wet 1,57" splits at its comma as well as
// "wet,157" does. So each separator is tried on a sample of lines, each line that then
// makes sense votes for the shape that it has, and the shape with most votes wins.

import (
	"maps"
	"slices"
)

// Separators are all that a table may have, in order of preference.
const Separators = "\t;,| "

// Sample is the number of rows by which a table is judged.
const Sample = 1000

// Sniff sets the table's separator and width, from rows spread over the file, comments
// aside. shape returns what rows should agree on, such as their number of cells, or 0 for
// one that makes no sense. Sniff returns the rows that agreed, and how many it tried.
func (t *Table) Sniff(separators string, shape func(Row) int) (agreed []Row, tried int) {
	var sample []Row
	for i := 0; i < len(t.Rows); i += 1 + len(t.Rows)/Sample {
		if !t.Rows[i].IsComment() {
			sample = append(sample, t.Rows[i])
		}
	}
	t.Width = 0
	if t.Separator, agreed = vote(sample, separators, func(r Row, _ byte) int { return shape(r) }); agreed != nil {
		t.Width = len(agreed[len(agreed)-1].Cells)
	}
	return agreed, len(sample)
}

// vote prefers, of equals, the earlier separator and the smaller shape. A row of one cell
// has no vote.
func vote(sample []Row, separators string, shape func(Row, byte) int) (best byte, agreed []Row) {
	for _, separator := range []byte(separators) {
		byShape := map[int][]Row{}
		for _, r := range sample {
			if r.Cells = Split(r.Text, separator); len(r.Cells) > 1 {
				s := shape(r, separator)
				byShape[s] = append(byShape[s], r)
			}
		}
		for _, s := range slices.Sorted(maps.Keys(byShape)) {
			if s > 0 && len(byShape[s]) > len(agreed) {
				best, agreed = separator, byShape[s]
			}
		}
	}
	return best, agreed
}

// Count returns the number of items that pass a test.
func Count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Most reports whether over half of the items pass a test.
func Most[T any](items []T, test func(T) bool) bool { return 2*Count(items, test) > len(items) }

// Commonest returns the value that f takes most often; of equals, the one that got there
// first. A file is judged so, and not by its first row, so that a damaged row is the one
// blamed wherever it stands.
func Commonest[T any, V comparable](items []T, f func(T) V) (best V) {
	counts := map[V]int{}
	for _, item := range items {
		v := f(item)
		if counts[v]++; counts[v] > counts[best] {
			best = v
		}
	}
	return best
}
