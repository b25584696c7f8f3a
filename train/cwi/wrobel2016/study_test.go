package wrobel2016

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/wordlist"
)

// invented returns words of one length, of which the rare third are hard for
// three readers in four.
func invented(t *testing.T) Data {
	t.Helper()
	var text strings.Builder
	counts := fixture.Counts{}
	for i := range 30 {
		word, votes, df := fmt.Sprint("w", 10+i), "0\t0\t0\t0", uint64(1000+i)
		if i%3 == 0 {
			votes, df = "1\t1\t1\t0", uint64(i)
		}
		counts[word] = store.Word{TF: 1, DF: df}
		fmt.Fprintf(&text, "A %s fell .\t%[1]s\t1\t%s\n", word, votes)
	}
	return Data{Train: fixture.Rows(t, text.String()), Simple: counts}
}

func run(t *testing.T, data Data, workers int) *Result {
	t.Helper()
	r, err := Run(t.Context(), data, Options{Seed: 1, Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestFindsTheFeatureThatMatters(t *testing.T) {
	r := run(t, invented(t), 2)
	// Every vote for complex is found, at the cost of 10 of the 120.
	const g = 2 * (110. / 120) / (110./120 + 1)
	best := r.Features[0]
	if best.Name != "DF in Simple Wikipedia" || best.Classifier != "tree of depth 1" || len(best.Grid) != 16 || *best.G.Paper != 0.781 {
		t.Errorf("got %+v", best)
	}
	for _, got := range []float64{best.G.Ours, best.Hindsight, r.WithContext.G.Score.Ours} {
		if math.Abs(got-g) > 1e-9 {
			t.Errorf("got G %v, want %v", got, g)
		}
	}
	if third := r.Features[2]; third.G.Ours > g-0.2 {
		t.Errorf("a feature that says nothing got %+v", third)
	}
	if _, err := json.Marshal(r); err != nil || len(r.Figures) != 3 || len(r.LeftOut) != 5 {
		t.Errorf("%d figures, without %q: %v", len(r.Figures), r.LeftOut, err)
	}
}

func TestWorkersDoNotMatter(t *testing.T) {
	if !reflect.DeepEqual(run(t, invented(t), 1), run(t, invented(t), 5)) {
		t.Error("the results differ")
	}
}

func TestTestLabelsReachNoClassifier(t *testing.T) {
	a, b := invented(t), invented(t)
	a.Test = fixture.Rows(t, "A w10 and a w11 .\tw10\t1\t1\n")
	b.Test = fixture.Rows(t, "A w10 and a w11 .\tw11\t4\t0\n")
	if !reflect.DeepEqual(run(t, a, 2).Features, run(t, b, 2).Features) {
		t.Error("the results differ")
	}
}

func TestFeatureValues(t *testing.T) {
	all, err := features(Data{
		Train:  fixture.Rows(t, "Cats eye cats , a cat\tCats\t0\t0\nCats eye cats , a cat\tcat\t5\t0\nA cat\tcat\t1\t0\n"),
		Simple: fixture.Counts{"cats": {TF: 9, DF: 8, LemmaTF: 7, LemmaDF: 6}},
		Vector: func(word string) []float32 { return map[string][]float32{"cat": {1, 2}}[word] },
	})
	if err != nil {
		t.Fatal(err)
	}
	var want []float64
	for _, n := range []float64{9, 8, 7, 6, 2, 1, 4, 2} {
		want = append(want, math.Log1p(n))
	}
	if got := all[len(all)-1].values[0]; !slices.Equal(got, append(want, 4, 6, 0, 0, 0)) {
		t.Errorf("got %v", got)
	}
}

func TestWriteTable(t *testing.T) {
	data := Data{Train: fixture.Rows(t, "An ox fell\tox\t1\t1\t0\t0\nA heifer fell\theifer\t1\t1\t1\t0\nThe ox\tox\t1\t0\t0\t0\n"), Simple: fixture.Counts{}}
	var table strings.Builder
	if err := WriteTable(&table, data, "word length", 1); err != nil {
		t.Fatal(err)
	}
	fold, _ := heldout.ByWord(data.Train, 1)
	if want := fmt.Sprintf("%d 0 1 3 2\n%d 1 2 3 6\n%[1]d 0 0 3 2\n", fold[0], 1-fold[0]); table.String() != want {
		t.Errorf("got %q, want %q", &table, want)
	}
	if err := WriteTable(&table, data, "word vectors", 1); err == nil {
		t.Error("wrote a feature that the data lacks")
	}
}

func TestAFoldMayHoldAllOfAClass(t *testing.T) {
	data := invented(t)
	data.Train = data.Train[:2]
	if r := run(t, data, 1); r.Folds != 2 || r.Features[0].G.Ours != 0 {
		t.Errorf("got %+v", r.Features[0])
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"a b\ta\t0\t1\na b\tb\t1\t0\n":       "two annotators or more",
		"a a\ta\t0\t1\t1\na a\ta\t1\t0\t0\n": "more than one training word",
		"a b\ta\t0\t1\t0\na b\tb\t1\t0\t0\n": "that two annotators found complex",
	} {
		if err := Check(fixture.Rows(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, invented(t), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBoundsOfThePaper(t *testing.T) {
	set, _ := fixture.Published(t, "cwi-2016/cwi_training_allannotations.txt.gz")
	var r Result
	r.addBounds(set.Rows)
	for _, p := range []Peak{r.WithContext.G, r.WithContext.F, r.WithoutContext.G, r.WithoutContext.F} {
		if math.Abs(p.AtPapersPercent-*p.Score.Paper) > 0.0001 || p.Score.Ours < p.AtPapersPercent {
			t.Errorf("got %+v, want %v", p, *p.Score.Paper)
		}
	}
}

func TestBaselinesOfThePaper(t *testing.T) {
	set, _ := fixture.Published(t, "cwi-2016/cwi_testing_annotated.txt.gz")
	ogden, err := input.Parse(testenv.Data(t, "lists/ogden.txt"), input.Options{}, wordlist.Columns{}.ReadLexicon)
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range baselines(Data{Test: set.Rows, Ogden: ogden.Has})[:3] {
		for _, n := range []Number{b.Accuracy, b.Recall, b.G} {
			if math.Abs(n.Ours-*n.Paper) > 0.0005 {
				t.Errorf("%s: got %v, want %v", b.Name, n.Ours, *n.Paper)
			}
		}
	}
}
