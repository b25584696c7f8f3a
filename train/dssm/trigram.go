package dssm

import (
	"hash/fnv"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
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

func trigramRows(words ...string) (rows []int) {
	for _, word := range words {
		letters := []rune(boundary + word + boundary)
		for i := range len(letters) - 2 {
			h := fnv.New32a()
			h.Write([]byte(string(letters[i : i+3])))
			rows = append(rows, int(h.Sum32()%buckets))
		}
	}
	return rows
}

// bag returns the trigram counts of words, scaled to the given Euclidean length,
// so that a long sentence does not drown its word.
func bag(words []string, length float64) compute.Sparse {
	rows := trigramRows(words...)
	slices.Sort(rows)
	x, squares := make(compute.Sparse, 0, len(rows)), 0.0
	for i, row := range rows {
		if i == 0 || row != rows[i-1] {
			x = append(x, compute.Entry{Row: row})
		}
		x[len(x)-1].Value++
	}
	for _, e := range x {
		squares += e.Value * e.Value
	}
	for i := range x {
		x[i].Value *= length / math.Sqrt(squares)
	}
	return x
}
