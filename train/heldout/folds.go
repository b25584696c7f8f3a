package heldout

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

// ByWord deals rows into five folds, or as many as there are words, and returns
// each row's fold. The forms of a word stay together, so that remembering it earns
// a model nothing. With a single word nothing can be held out: n is 0, and the
// rows are in fold -1.
func ByWord(rows []gold.Row, seed uint64) (fold []int, n int) {
	lemmas := make([]string, len(rows))
	for i, row := range rows {
		lemmas[i] = tokenize.Lemma(gold.Key(row.Word()))
	}
	return ByKey(lemmas, seed)
}

// ByKey is ByWord for any items, of which those with one key stay together.
func ByKey(keys []string, seed uint64) (fold []int, n int) {
	byKey := map[string][]int{}
	for i, key := range keys {
		byKey[key] = append(byKey[key], i)
	}
	fold = slices.Repeat([]int{-1}, len(keys))
	if len(byKey) < 2 {
		return fold, 0
	}
	n = min(5, len(byKey))
	turn := rand.New(rand.NewPCG(seed, 0)).Perm(len(byKey))
	for j, key := range slices.Sorted(maps.Keys(byKey)) {
		for _, i := range byKey[key] {
			fold[i] = turn[j] % n
		}
	}
	return fold, n
}

// Except returns the items that are not in fold k.
func Except[T any](items []T, fold []int, k int) []T {
	var kept []T
	for i, item := range items {
		if fold[i] != k {
			kept = append(kept, item)
		}
	}
	return kept
}
