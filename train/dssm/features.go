package dssm

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/gold"
)

// Counts looks words up in a corpus, as a [store.Corpus] does.
type Counts interface {
	Word(word string) (store.Word, error)
}

// Resources are what features are computed from. Training uses all that are
// present, and a trained model needs those same ones.
type Resources struct {
	Corpora map[string]Counts // by name
}

// A feature measures a phrase, given as keys, in the place of an instance's word.
type feature struct {
	name  string
	value func(in gold.Instance, keys []string) (float64, error)
}

// features lists, in a fixed order, every feature that the resources allow.
func (r Resources) features() []feature {
	all := []feature{
		{"length", func(_ gold.Instance, keys []string) (float64, error) {
			return float64(utf8.RuneCountInString(strings.Join(keys, " "))), nil
		}},
		{"words", func(_ gold.Instance, keys []string) (float64, error) {
			return math.Log(float64(max(1, len(keys)))), nil
		}},
	}
	for _, name := range slices.Sorted(maps.Keys(r.Corpora)) {
		counts := r.Corpora[name]
		all = append(all,
			frequency(name+".tf", counts, func(w store.Word) float64 { return float64(w.TF) }),
			frequency(name+".df", counts, func(w store.Word) float64 { return float64(w.DF) }))
	}
	return all
}

// frequency is the logarithm of one plus a count. A phrase has that of its
// rarest word.
func frequency(name string, counts Counts, count func(store.Word) float64) feature {
	return feature{name, func(_ gold.Instance, keys []string) (float64, error) {
		rarest := 0.0
		for i, key := range keys {
			w, err := counts.Word(key)
			if err != nil {
				return 0, fmt.Errorf("feature %s: %w", name, err)
			}
			if i == 0 || count(w) < rarest {
				rarest = count(w)
			}
		}
		return math.Log1p(rarest), nil
	}}
}

// named returns the features of a saved model.
func (r Resources) named(names []string) ([]feature, error) {
	all := r.features()
	var chosen []feature
	for _, name := range names {
		i := slices.IndexFunc(all, func(f feature) bool { return f.name == name })
		if i < 0 {
			return nil, fmt.Errorf("the DSSM needs the feature %.40q, which these corpora do not give; train it again on them", name)
		}
		chosen = append(chosen, all[i])
		all = slices.Delete(all, i, i+1)
	}
	return chosen, nil
}
