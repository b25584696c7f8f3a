package dssm

import (
	"hash/fnv"
	"maps"
	"math"
	"slices"
)

// The trigram scheme is part of the file format. A word is wrapped in # and cut
// into runs of three characters; a run's row is the 32-bit FNV-1a hash of its
// UTF-8, modulo buckets.
const (
	trigramScheme = "fnv1a32"
	buckets       = 5000 // "as low as 5k", section 2.2
	boundary      = "#"

	// The Euclidean lengths to which a word's bag and its context's are scaled.
	wordLength    = 1
	contextLength = 0.3
)

func trigramRows(word string) []int {
	letters := []rune(boundary + word + boundary)
	rows := make([]int, len(letters)-2)
	for i := range rows {
		h := fnv.New32a()
		h.Write([]byte(string(letters[i : i+3])))
		rows[i] = int(h.Sum32() % buckets)
	}
	return rows
}

// bag returns the trigram counts of words, scaled to the given Euclidean length,
// so that a long sentence does not drown its word.
func bag(words []string, length float64) vector {
	counts := map[int]float64{}
	for _, word := range words {
		for _, row := range trigramRows(word) {
			counts[row]++
		}
	}
	x, squares := make(vector, 0, len(counts)), 0.0
	for _, row := range slices.Sorted(maps.Keys(counts)) {
		x = append(x, entry{row, counts[row]})
		squares += counts[row] * counts[row]
	}
	for i := range x {
		x[i].value *= length / math.Sqrt(squares)
	}
	return x
}
