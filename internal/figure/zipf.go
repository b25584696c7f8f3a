package figure

import (
	"maps"
	"slices"
)

// Zipf plots words' uses against their ranks, on logarithmic axes. words says how
// many have each number of uses, from 1 up, and must not be empty. The first pen
// draws them, and the last draws Zipf's law: uses in proportion to 1/rank.
func Zipf(words map[uint64]uint64, marks []Mark) Plot {
	var curve []point
	var rank float64
	for _, uses := range slices.Backward(slices.Sorted(maps.Keys(words))) {
		curve = append(curve, point{rank + 1, float64(uses)}, point{rank + float64(words[uses]), float64(uses)})
		rank += float64(words[uses])
	}
	most := curve[0].y
	end := min(rank, most)
	law := []point{{1, most}, {end, most / end}}
	const headroom = 2 // for the label of the first word
	return Plot{logarithmic(rank), logarithmic(most * headroom), []line{{pens - 1, law}, {0, curve}}, marks}
}
