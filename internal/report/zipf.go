package report

// Sorting millions of words to plot them would be slow and large. But words with
// the same count lie side by side on the plot, so it is enough to know how many have
// each count, and a corpus of n words has fewer than √(2n) different counts. Only the
// commonest words are kept by name.

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/lexmill/lexmill/internal/figure"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// A zipf describes how a corpus's uses are shared among its words, punctuation aside.
type zipf struct {
	Plot           figure.Plot
	Commonest      []common
	Distinct, Once uint64
}

type common struct {
	Word string
	TF   uint64
	Zipf float64
}

const (
	commonest = 10   // words that are listed
	named     = 1000 // the last rank that is labelled on the plot
)

func newZipf(ctx context.Context, corpus store.Part) (*zipf, error) {
	var z zipf
	var top []common // of equals, the first in byte order
	withCount := map[uint64]uint64{}
	err := corpus.Words(func(r store.WordRecord) error {
		if r.TF == 0 || !tokenize.IsWord(r.Word) {
			return nil
		}
		z.Distinct++
		withCount[r.TF]++
		if len(top) < named || r.TF > top[named-1].TF {
			at := sort.Search(len(top), func(i int) bool { return top[i].TF < r.TF })
			top = slices.Insert(top[:min(len(top), named-1)], at, common{r.Word, r.TF, store.Zipf(r.TF, corpus.Info.Words)})
		}
		return ctx.Err()
	})
	if err != nil || z.Distinct == 0 {
		return nil, err
	}
	var marks []figure.Mark
	for rank := 1; rank <= len(top); rank *= 10 {
		// Labels at one height would collide.
		if w := top[rank-1]; rank == 1 || 2*w.TF <= uint64(marks[len(marks)-1].Y) {
			marks = append(marks, figure.Mark{X: float64(rank), Y: float64(w.TF), Label: clip(w.Word)})
		}
	}
	z.Plot, z.Commonest, z.Once = figure.Zipf(withCount, marks), top[:min(commonest, len(top))], withCount[1]
	return &z, nil
}

// clip shortens a word to what fits beside a mark.
func clip(word string) string {
	if short := fmt.Sprintf("%.11s", word); short != word {
		return short + "…"
	}
	return word
}
