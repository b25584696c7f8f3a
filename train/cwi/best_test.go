package cwi_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/vectors"
	"github.com/lexmill/lexmill/train/wordlist"
)

// The tests' language has some English words, and numbered ones that get rarer as
// their number rises. Votes are drawn for the even numbers only.
const vocabulary = 600

func numbered(i int) string {
	return "q" + strings.Map(func(r rune) rune { return r - '0' + 'l' }, fmt.Sprintf("%03d", i)) + "x"
}

func documentsWith(i int) uint64 { return uint64(math.Exp(9 - 9*float64(i)/vocabulary)) }

func trueLogOdds(i int) float64 { return 1 - 0.7*math.Log1p(float64(documentsWith(i))) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func corpusAlone(t testing.TB) train.Resources {
	t.Helper()
	words := map[string]store.WordRecord{"thessaly": {DF: 2, Capitalised: 40, TF: 40}}
	for word, df := range map[string]uint64{"kind": 5000, "unkindness": 2, "obstreperous": 2, "walk": 4000, "walked": 900, "color": 4000, "the": 9000} {
		words[word] = store.WordRecord{TF: 20 * df, DF: df}
	}
	for i := range vocabulary {
		words[numbered(i)] = store.WordRecord{TF: 2 * documentsWith(i), DF: documentsWith(i)}
	}
	path := filepath.Join(t.TempDir(), "stats.db")
	w := must(store.Replace(path, "plain", 0))
	loader := w.NewLoader()
	var errs []error
	for _, word := range slices.Sorted(maps.Keys(words)) {
		r := words[word]
		r.Word, r.Lemma, r.AsLemmaTF, r.AsLemmaDF = word, tokenize.Lemma(word), r.TF, r.DF
		errs = append(errs, loader.AddWord(r))
	}
	info := store.Info{Name: "plain", Lemmas: true, Documents: 10_000, Words: 1e6}
	if err := errors.Join(append(errs, loader.Flush(), w.Commit(t.Context(), info), w.Close())...); err != nil {
		t.Fatal(err)
	}
	s := must(store.Open(path))
	t.Cleanup(func() { s.Close() })
	return train.Resources{Corpora: map[string]*store.Corpus{"plain": must(s.Corpus("plain"))}}
}

func everyResource(t testing.TB) train.Resources {
	var counts, ratings strings.Builder
	var words []string
	var rows [][]float32
	for i := range vocabulary {
		fmt.Fprintf(&counts, "%s\t%d\n", numbered(i), 3*documentsWith(i))
		if i%3 == 0 {
			fmt.Fprintf(&ratings, "%s\t%.2f\n", numbered(i), 100+float64(i)/7)
		}
		words, rows = append(words, numbered(i)), append(rows, []float32{100, float32(i)})
	}
	res, read := corpusAlone(t), wordlist.Columns{}
	res.Frequencies = map[string]*wordlist.Frequencies{"talk": must(read.ReadFrequencies(strings.NewReader(counts.String()), "talk", nil))}
	res.Lexicons = map[string]*wordlist.Lexicon{
		"ages":   must(read.ReadLexicon(strings.NewReader(ratings.String()), "ages", nil)),
		"primer": must(read.ReadLexicon(strings.NewReader("walk\nkind\n"+numbered(2)+"\n"), "primer", nil)),
	}
	res.Vectors = must(vectors.New(words, rows))
	return res
}

func alone(word string) gold.Instance { return gold.Instance{Sentence: word, End: len(word)} }

// votes draws a set in which each annotator adds their shift to the log-odds.
func votes(kind gold.Kind, shifts ...float64) *gold.Set {
	set, random := &gold.Set{Kind: kind}, rand.New(rand.NewPCG(1, 2))
	for i := 0; i < vocabulary; i += 2 {
		row := gold.Row{Instance: alone(numbered(i))}
		for _, shift := range shifts {
			row.Labels = append(row.Labels, random.Float64() < learn.Sigmoid(trueLogOdds(i)+shift))
		}
		if kind == gold.Rated {
			row.Labels, row.Rating = nil, 0.3+0.5*float64(i)/vocabulary
		}
		set.Rows = append(set.Rows, row)
	}
	return set
}

func alike(kind gold.Kind, shift float64) *gold.Set {
	return votes(kind, slices.Repeat([]float64{shift}, 12)...)
}

func trained(t testing.TB, res train.Resources, sets ...*gold.Set) (*cwi.Best, cwi.BestReport) {
	t.Helper()
	model, report, err := cwi.TrainBest(t.Context(), sets, nil, res, 1)
	if err != nil {
		t.Fatal(err)
	}
	return model, report
}

func score(m cwi.Model, word string) float64 { return must(m.Predict(alone(word), cwi.G)).Score }

func TestBestRecoversTheProbabilities(t *testing.T) {
	for name, c := range map[string]struct {
		res     train.Resources
		sets    []*gold.Set
		leftOut []string
	}{
		"a corpus alone": {corpusAlone(t), []*gold.Set{alike(gold.Labelled, 0)}, []string{"frequency lists", "ratings", "vectors", "word lists", "WordNet"}},
		"every resource": {everyResource(t), []*gold.Set{alike(gold.Labelled, 0)}, []string{"WordNet"}},
		"other scales":   {everyResource(t), []*gold.Set{alike(gold.Rated, 0), alike(gold.Counted, 3), alike(gold.Labelled, 0)}, []string{"WordNet"}},
		"counted votes":  {everyResource(t), []*gold.Set{alike(gold.Rated, 0), alike(gold.Counted, 0)}, []string{"WordNet"}},
	} {
		model, report := trained(t, c.res, c.sets...)
		var miss float64
		for i := 1; i < vocabulary; i += 2 {
			miss += math.Abs(score(model, numbered(i))-learn.Sigmoid(trueLogOdds(i))) / (vocabulary / 2)
		}
		if miss > 0.02 {
			t.Errorf("%s: the probabilities of new words are out by %.3f on average", name, miss)
		}
		if !slices.Equal(report.LeftOut, c.leftOut) || len(report.Secondary) != len(c.sets)-1 ||
			report.Cutoffs.G >= report.Cutoffs.F || report.CrossValidation.AUC < 0.8 {
			t.Errorf("%s: got %+v", name, report)
		}
	}
}

func TestBestReadsWordsAsPeopleDo(t *testing.T) {
	model, _ := trained(t, corpusAlone(t), alike(gold.Labelled, 0))
	hard := score(model, "obstreperous")
	for _, easier := range []string{"Thessaly", "1,024", "20th", "n't", "?", "", "walked", "unkindness"} {
		if got := score(model, easier); !(got < 0.7*hard) {
			t.Errorf("%q scores %.3f, and a rare word %.3f", easier, got, hard)
		}
	}
	for _, same := range []string{"the obstreperous walk", "“obstreperous,”", "obstreperous's"} {
		if got := score(model, same); got != hard {
			t.Errorf("%q scores %.3f, and its hardest word %.3f", same, got, hard)
		}
	}
}

func TestBestLearnsWhetherNamesAreHard(t *testing.T) {
	res := corpusAlone(t)
	for hard, want := range map[int]float64{0: 0.98, 12: 0} {
		set := alike(gold.Counted, 0)
		name := gold.Row{Instance: alone("Thessaly"), Labels: append(slices.Repeat([]bool{true}, hard), make([]bool, 12-hard)...)}
		set.Rows = append(set.Rows, slices.Repeat([]gold.Row{name}, 100)...)
		if _, report := trained(t, res, set); report.Exempt != want {
			t.Errorf("with %d votes in 12, names lose %.2f", hard, report.Exempt)
		}
	}
}

func TestTrainBestWithFewRows(t *testing.T) {
	res, all := corpusAlone(t), alike(gold.Labelled, 0).Rows
	one := &gold.Set{Kind: gold.Labelled, Rows: []gold.Row{{Instance: alone("walk"), Labels: []bool{true, false, false, false}}}}
	model, report := trained(t, res, one)
	if p := score(model, "kind"); math.Abs(p-0.25) > 0.01 || report.CrossValidation != nil {
		t.Errorf("one row: got %.3f and %+v", p, report)
	}
	for name, sets := range map[string][]*gold.Set{
		"no sets":     nil,
		"one label":   {{Kind: gold.Labelled, Rows: all[:1]}},
		"phrases":     {{Kind: gold.Counted, Rows: []gold.Row{{Instance: alone("the walk"), Labels: []bool{true, false}}}}},
		"substitutes": {{Kind: gold.Ranked, Rows: all}},
	} {
		if _, _, err := cwi.TrainBest(t.Context(), sets, nil, res, 1); err == nil {
			t.Errorf("%s: trained", name)
		}
	}
	if _, _, err := cwi.TrainBest(t.Context(), []*gold.Set{one}, nil, train.Resources{}, 1); err == nil {
		t.Error("trained with no corpus")
	}
}

func saved(t testing.TB, res train.Resources) (*cwi.Best, string) {
	few := alike(gold.Labelled, 0)
	few.Rows = few.Rows[260:]
	model, _ := trained(t, res, few, alike(gold.Rated, 0))
	var file bytes.Buffer
	if err := model.Save(&file); err != nil {
		t.Fatal(err)
	}
	return model, file.String()
}

func TestLoadBest(t *testing.T) {
	res := everyResource(t)
	model, file := saved(t, res)
	if _, again := saved(t, res); again != file {
		t.Error("the same seed gave another file")
	}
	loaded := must(cwi.LoadBest([]byte(file), res))
	for i := range vocabulary {
		if in := alone(numbered(i)); must(loaded.Predict(in, cwi.F)) != must(model.Predict(in, cwi.F)) {
			t.Fatalf("%s changed", in.Word())
		}
	}
	if _, err := cwi.LoadBest([]byte(strings.Replace(file, `"version":2`, `"version":3`, 1)), res); !errors.Is(err, store.ErrNewer) {
		t.Errorf("newer file: got %v", err)
	}
	if _, err := cwi.LoadBest([]byte(file), res.WikipediaAlone()); err == nil || !strings.Contains(err.Error(), "the lexicon ages") {
		t.Errorf("without its resources: got %v", err)
	}
	for _, bad := range []string{"", "{}", file[:len(file)/2], strings.Replace(file, `"g":0.`, `"g":0.1`, 1)} {
		if _, err := cwi.LoadBest([]byte(bad), res); err == nil {
			t.Errorf("loaded %.40q", bad)
		}
	}
	_, small := saved(t, res.WikipediaAlone())
	if _, err := cwi.LoadBest([]byte(small), res); err != nil {
		t.Errorf("with resources to spare: %v", err)
	}
}

// A file that lacks a feature stands for one from before there was such a feature.
func TestLoadBestLeavesOutNewFeatures(t *testing.T) {
	res := everyResource(t)
	_, file := saved(t, res)
	var parsed struct{ Model map[string]any }
	if err := json.Unmarshal([]byte(file), &parsed); err != nil {
		t.Fatal(err)
	}
	model, tables := parsed.Model, parsed.Model["tables"].(map[string]any)
	at := slices.Index(model["features"].([]any), "hyphenated")
	lists := map[string][]any{"features": {model}, "weights": {model["linear"]}, "means": {model["linear"], tables}}
	for _, estimate := range tables["estimates"].(map[string]any) {
		linear := estimate.(map[string]any)["linear"]
		lists["weights"], lists["means"] = append(lists["weights"], linear), append(lists["means"], linear)
	}
	for key, owners := range lists {
		for _, owner := range owners {
			owner.(map[string]any)[key] = slices.Delete(owner.(map[string]any)[key].([]any), at, at+1)
		}
	}
	today := must(cwi.LoadBest([]byte(file), res))
	older := must(cwi.LoadBest(signed(string(must(json.Marshal(model)))), res))
	for i := range vocabulary { // none has a hyphen, so the feature added nothing
		in := alone(numbered(i))
		if got, want := must(older.Predict(in, cwi.G)).Score, must(today.Predict(in, cwi.G)).Score; math.Abs(got-want) > 1e-6 {
			t.Fatalf("%s scores %v, want %v", in.Word(), got, want)
		}
	}
}

func signed(model string) []byte {
	return fmt.Appendf(nil, `{"format":"lexmill-cwi-best","version":1,"sha256":"%x","model":%s}`, sha256.Sum256([]byte(model)), model)
}

// FuzzLoadBest signs what it makes, to get past the checksum.
func FuzzLoadBest(f *testing.F) {
	res := everyResource(f)
	_, file := saved(f, res)
	_, model, _ := strings.Cut(strings.TrimSuffix(file, "}\n"), `"model":`)
	f.Add(model)
	f.Fuzz(func(t *testing.T, model string) {
		if m, err := cwi.LoadBest(signed(model), res); err == nil {
			if _, err := cwi.Explain(m, alone("unkindness")); err != nil {
				t.Error(err)
			}
		}
	})
}
