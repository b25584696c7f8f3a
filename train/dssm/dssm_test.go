package dssm_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/internal/fixture"
)

// invent returns rows of made-up words whose best candidate is the shortest, and
// a corpus in which frequency says nothing of that.
func invent(t testing.TB, n int) ([]gold.Row, dssm.Resources) {
	rng := rand.New(rand.NewPCG(1, 1))
	counts := fixture.Counts{}
	word := func(length int) string {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = 'a' + byte(rng.IntN(26))
		}
		df := 1 + rng.Uint64N(1000)
		counts[string(letters)] = store.Word{TF: 2 * df, DF: df}
		return string(letters)
	}
	var text strings.Builder
	for range n {
		fmt.Fprintf(&text, "It was %s .\t%[1]s\t2\t1:%s\t2:%s\t3:%s\n", word(12), word(3), word(6), word(9))
	}
	return fixture.Rows(t, text.String()), dssm.Resources{Corpora: map[string]dssm.Counts{"simple": counts}}
}

func trained(t testing.TB, rows []gold.Row, res dssm.Resources, opts dssm.Options) (*dssm.Model, dssm.Report, []byte) {
	t.Helper()
	model, report, err := dssm.Train(t.Context(), rows, res, opts)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := model.Save(&file); err != nil {
		t.Fatal(err)
	}
	return model, report, file.Bytes()
}

func TestLearnsFromFortyRows(t *testing.T) {
	rows, res := invent(t, 40)
	_, report, _ := trained(t, rows, res, dssm.Options{Seed: 1, Workers: 2})
	if cv := report.CrossValidation; cv.DSSM.Top1 < 0.8 || cv.DSSM.Spearman < 0.8 || cv.Frequency["simple"].Top1 > 0.6 {
		t.Errorf("got %+v", cv)
	}
}

func TestOnlyTheSeedChangesTheBytes(t *testing.T) {
	rows, res := invent(t, 3)
	_, _, one := trained(t, rows, res, dssm.Options{Seed: 1, Workers: 1})
	_, _, four := trained(t, rows, res, dssm.Options{Seed: 1, Workers: 4})
	_, _, other := trained(t, rows, res, dssm.Options{Seed: 2, Workers: 1})
	if !bytes.Equal(one, four) || bytes.Equal(one, other) {
		t.Errorf("same with more workers: %v; same with another seed: %v", bytes.Equal(one, four), bytes.Equal(one, other))
	}
}

func TestTrainRefuses(t *testing.T) {
	rows, res := invent(t, 2)
	for name, bad := range map[string][]gold.Row{"no rows": nil, "labels": fixture.Rows(t, "a\ta\t0\t1")} {
		if _, _, err := dssm.Train(t.Context(), bad, res, dssm.Options{}); err == nil {
			t.Errorf("trained on %s", name)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := dssm.Train(ctx, rows, res, dssm.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestRankIgnoresTheGivenOrder(t *testing.T) {
	rows, res := invent(t, 1)
	model, _, _ := trained(t, rows, res, dssm.Options{})
	candidates := []string{"unseen", "Unseen", "novel", "?", "!", "two words"}
	for _, ranker := range []dssm.Ranker{model, dssm.Frequency{Counts: res.Corpora["simple"]}} {
		want, _ := dssm.Rank(ranker, rows[0].Instance, candidates)
		slices.Reverse(candidates)
		if got, err := dssm.Rank(ranker, rows[0].Instance, candidates); err != nil || len(got) != len(candidates) || !slices.Equal(got, want) {
			t.Errorf("%T: got %q, then %q, %v", ranker, want, got, err)
		}
	}
}

func TestLoad(t *testing.T) {
	rows, res := invent(t, 1)
	model, _, file := trained(t, rows, res, dssm.Options{})
	loaded, err := dssm.Load(file, res)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := model.Score(rows[0].Instance, rows[0].Substitutes())
	if got, err := loaded.Score(rows[0].Instance, rows[0].Substitutes()); err != nil || !slices.Equal(got, want) {
		t.Errorf("scores %v came back as %v, %v", want, got, err)
	}

	edited := func(from, to string) []byte { return bytes.Replace(file, []byte(from), []byte(to), 1) }
	if _, err := dssm.Load(edited(`"version":"1"`, `"version":"2"`), res); !errors.Is(err, dssm.ErrNewer) {
		t.Errorf("newer file: got %v", err)
	}
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 1
	for name, data := range map[string][]byte{
		"empty":        nil,
		"cut":          file[:len(file)-1],
		"flipped bit":  flipped,
		"other hash":   edited("fnv1a32", "murmur3"),
		"other tensor": edited("target.weight", "source.weight"),
		"other type":   edited("F32", "I32"),
	} {
		if _, err := dssm.Load(data, res); !errors.Is(err, dssm.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := dssm.Load(file, dssm.Resources{}); err == nil || !strings.Contains(err.Error(), "simple.tf") {
		t.Errorf("without its corpus: got %v", err)
	}
}

// FuzzLoad varies the header alone; the checksum guards the rest.
func FuzzLoad(f *testing.F) {
	rows, res := invent(f, 1)
	_, _, file := trained(f, rows, res, dssm.Options{})
	size := binary.LittleEndian.Uint64(file)
	f.Add(file[8:][:size])
	f.Fuzz(func(t *testing.T, header []byte) {
		data := slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header, file[8+size:])
		if model, err := dssm.Load(data, res); err == nil {
			if _, err := dssm.Evaluate(model, rows); err != nil {
				t.Error(err)
			}
		}
	})
}

func BenchmarkTrain(b *testing.B) {
	set, _ := fixture.Published(b, "simplification/lex.mturk.txt")
	for b.Loop() {
		trained(b, set.Rows, dssm.Resources{}, dssm.Options{Workers: 2})
	}
}
