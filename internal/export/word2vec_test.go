package export_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/train/vectors"
)

func vectorsInGensim(t *testing.T, from bundle.Source) {
	python := testenv.Python(t, "gensim")
	for set, file := range map[string]string{"trained": bundle.TrainedVectorsFile, "retrofitted": bundle.RetrofittedFile, "outside": bundle.ResourceFile("resources.vectors")} {
		v, err := from.Bundle.Vectors(file)
		if export.IsAbsent(err) && set != "trained" {
			continue
		}
		check(t, err)
		words := v.Words()
		var queries []string
		for i := 0; i < len(words); i += 1 + len(words)/300 {
			queries = append(queries, words[i])
		}
		asked, err := json.Marshal(queries)
		check(t, err)
		var gensim struct {
			Words   []string
			Nearest [][]vectors.Neighbour
		}
		check(t, json.Unmarshal([]byte(run(t, string(asked), python, "testdata/neighbours.py",
			write(t, from, export.Spec{What: export.Vectors, Set: set, Format: export.Word2Vec}),
			write(t, from, export.Spec{What: export.Vectors, Set: set, Format: export.Word2VecText}))), &gensim))
		if !slices.Equal(gensim.Words, words) {
			t.Fatalf("%s: gensim has other words", set)
		}
		swapped := 0
		for i, word := range queries {
			// Our list runs on, since two words may change places if they are equally near.
			near := slices.DeleteFunc(v.Nearest(v.Vector(word), 500), func(n vectors.Neighbour) bool { return n.Word == word })
			first := near[:min(10, len(near))]
			if !slices.EqualFunc(gensim.Nearest[i], first, func(theirs, ours vectors.Neighbour) bool {
				if theirs.Word != ours.Word {
					swapped++
				}
				at := slices.IndexFunc(near, func(n vectors.Neighbour) bool { return n.Word == theirs.Word })
				return at >= 0 && math.Abs(near[at].Cosine-ours.Cosine) < 1e-6 && math.Abs(theirs.Cosine-ours.Cosine) < 1e-5
			}) {
				t.Errorf("%s: %q is near %v in gensim, but %v here", set, word, gensim.Nearest[i], first)
			}
		}
		t.Logf("%s: 10 neighbours of %d words, with %d ties in another order", set, len(queries), swapped)
	}
}
