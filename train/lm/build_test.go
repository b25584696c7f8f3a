package lm

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/store"
)

func TestAgreesWithTextbook(t *testing.T) {
	text := babble(1, 2000)
	for _, minCount := range []uint64{1, 2} {
		for order := 2; order <= store.MaxOrder; order++ {
			corpus, _ := count(t, text, order, minCount)
			m, want := build(t, corpus, nil, Options{}), newTextbook(text, order, minCount)
			for _, sentence := range append(babble(2, 20), text[:20]...) {
				tokens := marked(sentence)
				for i := 1; i < len(tokens); i++ {
					got := m.LogProb(m.ids(tokens[:i]), m.ID(tokens[i]))
					if p := math.Log10(want.prob(tokens[:i], tokens[i])); !near(got, p) {
						t.Fatalf("order %d, minimum count %d: %q has %v, not %v", order, minCount, tokens[:i+1], got, p)
					}
				}
			}
		}
	}
}

func TestSumsToOne(t *testing.T) {
	for _, size := range []int{1, 3, 600} {
		text := babble(3, size)
		for _, minCount := range []uint64{1, 2, 4} {
			for order, opts := range map[int]Options{2: {}, 4: {MaxNGrams: 150}, store.MaxOrder: {}} {
				corpus, _ := count(t, text, order, minCount)
				m := build(t, corpus, text[:size/3], opts)
				for _, sentence := range []string{text[0], text[size-1], "w unheard w w", babble(4, 1)[0]} {
					ids := m.ids(marked(sentence))
					for i := range len(ids) + 1 {
						sum := 0.0
						for word := range m.Len(1) {
							sum += math.Pow(10, m.LogProb(ids[:i], ID(word)))
						}
						if !near(sum, 1) {
							t.Fatalf("%d sentences, minimum count %d, order %d: %v after %q", size, minCount, order, sum, marked(sentence)[:i])
						}
					}
				}
			}
		}
	}
}

func TestLeavesNoTrace(t *testing.T) {
	kept := babble(5, 800)
	out := append(babble(6, 200), "purple herons wade", "Purple herons wade", kept[0])
	for _, minCount := range []uint64{1, 2, 3} {
		for order, opts := range map[int]Options{2: {}, 4: {MaxNGrams: 300}, store.MaxOrder: {}} {
			with, _ := count(t, slices.Concat(out, kept), order, minCount)
			without, _ := count(t, kept, order, minCount)
			got, want := build(t, with, out, opts), build(t, without, nil, opts)
			if minCount <= 2 && !bytes.Equal(got.file, want.file) {
				t.Errorf("minimum count %d, order %d: the files differ", minCount, order)
			}
			for n := 1; n <= want.Order(); n++ {
				distance := 0.0
				same := func(a, b NGram) bool {
					distance += math.Abs(float64(a.LogProb - b.LogProb))
					return slices.Equal(a.Tokens, b.Tokens)
				}
				if !slices.EqualFunc(slices.Collect(got.NGrams(n)), slices.Collect(want.NGrams(n)), same) {
					t.Errorf("minimum count %d, order %d: the %d-grams differ", minCount, order, n)
				} else if mean := distance / float64(want.Len(n)); mean > 0.1 {
					t.Errorf("minimum count %d, order %d: the %d-grams are off by %v", minCount, order, n, mean)
				}
			}
		}
	}
}

// Above a minimum count of 2, the totals of the lower orders are estimates.
func TestHeavyPruningStaysClose(t *testing.T) {
	text := babble(1, 2000)
	corpus, _ := count(t, text, 3, 5)
	m, want := build(t, corpus, nil, Options{}), newTextbook(text, 3, 5)
	var errs, n float64
	for _, sentence := range babble(2, 50) {
		tokens := marked(sentence)
		for i := 1; i < len(tokens); i++ {
			errs += math.Abs(m.LogProb(m.ids(tokens[:i]), m.ID(tokens[i])) - math.Log10(want.prob(tokens[:i], tokens[i])))
			n++
		}
	}
	if errs/n > 0.01 {
		t.Errorf("mean error of %v", errs/n)
	}
}

func TestLimit(t *testing.T) {
	corpus, _ := count(t, babble(7, 1000), 3, 1)
	m := build(t, corpus, nil, Options{MaxNGrams: 500})
	size := m.Len(1) + m.Len(2) + m.Len(3)
	if !m.report.Limited || m.report.MinCount < 2 || size > 500 {
		t.Errorf("%d n-grams: %+v", size, m.report)
	}
	for limit, want := range map[int]uint64{size: m.report.MinCount, size - 1: m.report.MinCount + 1} {
		if got := build(t, corpus, nil, Options{MaxNGrams: limit}).report.MinCount; got != want {
			t.Errorf("a limit of %d gave a minimum count of %d, not %d", limit, got, want)
		}
	}
}

func TestTooLittleTextGetsFixedDiscounts(t *testing.T) {
	corpus, _ := count(t, []string{"herons wade", "herons fish"}, 2, 1)
	want := OrderReport{NGrams: 5, Discounts: [3]float64{0.5, 1, 1.5}}
	if got := build(t, corpus, nil, Options{}).report.Orders[1]; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestRefusals(t *testing.T) {
	text := []string{"herons wade", "herons fish"}
	corpus, _ := count(t, text, 3, 1)
	words, _ := count(t, text, 0, 0)
	for _, c := range []struct {
		corpus   *store.Corpus
		leaveOut []string
		opts     Options
		want     string
	}{
		{words, nil, Options{}, "without bigrams"},
		{corpus, nil, Options{MaxNGrams: 2}, "too low"},
		{corpus, text, Options{}, "no sentences left"},
		{corpus, []string{"herons"}, Options{}, `"<s> herons </s>" more often`},
		{corpus, text[:1], Options{HeldOut: text[:1]}, "not all in corpus"},
	} {
		if _, err := Build(t.Context(), io.Discard, c.corpus, c.leaveOut, c.opts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Build(ctx, io.Discard, corpus, nil, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestHeldOut(t *testing.T) {
	text := babble(8, 2000)
	corpus, cache := count(t, text, 3, 1)
	sample := func(n int, seed uint64) []string {
		held, err := Sample(t.Context(), cache, text[:100], n, seed)
		check(t, err)
		return held
	}
	held := sample(50, 1)
	if len(held) != 50 || !slices.Equal(held, sample(50, 1)) || slices.Equal(held, sample(50, 2)) || len(sample(5000, 1)) > 100 {
		t.Errorf("a sample must be seeded and bounded: %q", held)
	}
	m := build(t, corpus, text[:100], Options{HeldOut: held})
	var sum, tokens, unknown float64
	for _, sentence := range held {
		if slices.Contains(text[:100], sentence) {
			t.Errorf("%q was left out already", sentence)
		}
		ids := m.ids(marked(sentence))
		tokens += float64(len(ids) - 2)
		for i := 1; i < len(ids); i++ {
			if ids[i] == Unknown {
				unknown++
			} else {
				sum += m.LogProb(ids[:i], ids[i])
			}
		}
	}
	got, seen := m.report.HeldOut, build(t, corpus, nil, Options{}).Evaluate(held)
	if !near(got.Perplexity, math.Pow(10, -sum/(tokens-unknown+50))) || !near(got.OOVRate, unknown/tokens) {
		t.Errorf("got %+v", got)
	}
	if got.OOVRate == 0 || seen.OOVRate != 0 || seen.Perplexity >= got.Perplexity {
		t.Errorf("held out: %+v; seen: %+v", got, seen)
	}
}

func BenchmarkBuild(b *testing.B) {
	text := babble(1, 100_000)
	corpus, _ := count(b, text, 3, 1)
	for b.Loop() {
		_, err := Build(b.Context(), io.Discard, corpus, text[:500], Options{})
		check(b, err)
	}
}
