package stats

import (
	"bytes"

	"github.com/lexmill/lexmill/internal/records"
	"github.com/lexmill/lexmill/store"
)

// A gramTree derives the n-grams of every order from the longest ones.
//
// Keys list their tokens last first, so they are the leaves of a tree in which an
// n-gram's children extend it to the left, and sorted order walks that tree. A
// node's count is the sum of its children's, and its number of children is the
// continuation count of Kneser-Ney smoothing. Both are known when the walk leaves
// the node, and only then is it pruned, so pruning changes neither.
type gramTree struct {
	loader   *store.Loader
	minCount uint64
	orders   []store.Order

	key  []byte // of the last leaf
	path []gramNode
}

type gramNode struct {
	end             int // of its key within the leaf's
	count, children uint64
}

// add takes the next leaf.
func (t *gramTree) add(key []byte, count uint64) error {
	shared := records.SharedPrefix(t.key, key)
	kept := 0 // nodes whose key, and the space after it, the new leaf shares
	for kept < len(t.path) && t.path[kept].end < shared {
		kept++
	}
	if err := t.climb(kept); err != nil {
		return err
	}
	t.key = append(t.key[:shared], key[shared:]...)
	for end := -1; end < len(key); {
		if len(t.path) > 0 {
			end = t.path[len(t.path)-1].end
		}
		if n := bytes.IndexByte(key[end+1:], ' '); n >= 0 {
			end += 1 + n
		} else {
			end = len(key)
		}
		t.path = append(t.path, gramNode{end: end})
	}
	t.path[len(t.path)-1].count = count
	return nil
}

// climb finishes the nodes below the given depth.
func (t *gramTree) climb(depth int) error {
	for order := len(t.path); order > depth; order-- {
		node := t.path[order-1]
		t.path = t.path[:order-1]
		if order > 1 {
			parent := &t.path[order-2]
			parent.count += node.count
			parent.children++
		}

		stats := &t.orders[order-1]
		stats.Distinct++
		adjusted := node.children
		if adjusted == 0 {
			adjusted = node.count
		}
		if adjusted <= uint64(len(stats.CountsOfCounts)) {
			stats.CountsOfCounts[adjusted-1]++
		}
		if order == 1 || node.count >= t.minCount {
			stats.Kept++
			if err := t.loader.AddNGram(order, t.key[:node.end], node.count, node.children); err != nil {
				return err
			}
		}
	}
	return nil
}
