package lm

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/store"
)

// TestGap scores each span of some sentences by reading the listed n-grams as an
// ARPA file is read.
func TestGap(t *testing.T) {
	text := babble(1, 500)
	for order := 2; order <= store.MaxOrder; order++ {
		corpus, _ := count(t, text, order, 2)
		m := build(t, corpus, nil, Options{})
		listed := arpa{}
		for n := 1; n <= order; n++ {
			for g := range m.NGrams(n) {
				listed[strings.Join(g.Tokens, " ")] = g
			}
		}
		for _, sentence := range append(babble(2, 15), text[:15]...) {
			tokens := marked(sentence)
			last := len(tokens) - 1
			for from := 1; from < last; from++ {
				for to := from + 1; to <= last; to++ {
					got := m.Gap(tokens[1:from], tokens[to:last]).score(strings.ToUpper(strings.Join(tokens[from:to], " ")))
					if want := listed.features(tokens, from, to); !alike(got, want) {
						t.Fatalf("order %d, %q in %q:\n got %+v\nwant %+v", order, tokens[from:to], sentence, got, want)
					}
				}
			}
		}
	}
}

type arpa map[string]NGram

func (a arpa) logProb(gram []string) float32 {
	if g, ok := a[strings.Join(gram, " ")]; ok {
		return g.LogProb
	}
	if len(gram) == 1 {
		return a["<unk>"].LogProb
	}
	return a[strings.Join(gram[:len(gram)-1], " ")].Backoff + a.logProb(gram[1:])
}

func (a arpa) features(tokens []string, from, to int) (f Features) {
	sum := func(history, from, to int) (sum float32) {
		for i := max(from, 1); i < min(to, len(tokens)); i++ {
			sum += a.logProb(tokens[max(history, 0) : i+1])
		}
		return sum
	}
	has := func(from, to int) bool {
		return from >= 0 && to <= len(tokens) && a[strings.Join(tokens[from:to], " ")].Tokens != nil
	}
	for l := range 3 {
		for r := range 3 {
			f.Windows[l][r] = sum(from-l, from-l, to+r)
		}
	}
	f.Phrase, f.Next = sum(0, from, to), [2]float32{sum(0, to, to+1), sum(0, to+1, to+2)}
	f.LeftBigram, f.LeftTrigram = has(from-1, from+1), has(from-2, from+1)
	f.RightBigram, f.RightTrigram, f.MiddleTrigram = has(to-1, to+1), has(to-1, to+2), has(to-2, to+1)
	return f
}

// alike allows for rounding.
func alike(a, b Features) bool {
	snap := func(x *float32, y float32) {
		if near(*x, float64(y)) {
			*x = y
		}
	}
	for i := range 9 {
		snap(&a.Windows[i/3][i%3], b.Windows[i/3][i%3])
	}
	snap(&a.Phrase, b.Phrase)
	snap(&a.Next[0], b.Next[0])
	snap(&a.Next[1], b.Next[1])
	return a == b
}

func herons(t testing.TB) built {
	corpus, _ := count(t, []string{"Herons (grey ones) wade.", "Herons fish at the café."}, 3, 1)
	return build(t, corpus, nil, Options{})
}

func TestID(t *testing.T) {
	m := herons(t)
	for token, key := range map[string]string{"-LRB-": "(", "-rrb-": ")", "CAFE\u0301": "café", "<S>": "<s>"} {
		if id := m.ID(token); id == Unknown || id != m.find(key) {
			t.Errorf("%q is %d", token, id)
		}
	}
	for _, token := range []string{"", "<unk>", "-LSB-", strings.Repeat("x", 500)} {
		if id := m.ID(token); id != Unknown {
			t.Errorf("%q is %d", token, id)
		}
	}
}

func TestScoringDoesNotAllocate(t *testing.T) {
	gap := herons(t).Gap([]string{"Herons"}, []string{"."})
	if n := testing.AllocsPerRun(10, func() { gap.score("Fish at the -LRB- weir") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestDamage(t *testing.T) {
	file := herons(t).file
	for i := range file {
		for _, flip := range []byte{1, 4, 0x80} {
			damaged := slices.Clone(file)
			damaged[i] ^= flip
			if _, err := Load(damaged); err == nil {
				t.Fatalf("byte %d changed unnoticed", i)
			}
			useResealed(damaged)
		}
	}
}

// FuzzLoad overwrites parts of a sound file. Given the whole file, the fuzzer would
// spend its time in trying to shorten it, which only ever breaks the container, and
// package packed fuzzes that.
func FuzzLoad(f *testing.F) {
	sound := herons(f).file
	f.Add(uint16(len(sound)/2), uint32(1), uint16(len(sound)-16), uint32(0))
	f.Fuzz(func(_ *testing.T, at1 uint16, value1 uint32, at2 uint16, value2 uint32) {
		file := slices.Clone(sound)
		binary.LittleEndian.PutUint32(file[int(at1)%(len(file)-4)&^3:], value1)
		binary.LittleEndian.PutUint32(file[int(at2)%(len(file)-4)&^3:], value2)
		useResealed(file)
	})
}

// useResealed corrects a file's checksum. If it then loads, it must not panic.
func useResealed(file []byte) {
	if end := len(file) - 4; end >= 0 {
		binary.LittleEndian.PutUint32(file[end:], crc32.Checksum(file[:end], crc32.MakeTable(crc32.Castagnoli)))
	}
	m, err := Load(file)
	if err != nil {
		return
	}
	for n := 1; n <= m.Order(); n++ {
		for g := range m.NGrams(n) {
			m.Gap(g.Tokens, g.Tokens).ScoreIDs(m.ID("herons"), 1<<31)
		}
	}
}

func BenchmarkScore(b *testing.B) {
	text := babble(1, 100_000)
	corpus, _ := count(b, text, 3, 1)
	gap := build(b, corpus, nil, Options{}).Gap([]string{"w", "wek"}, []string{"wik", "w"})
	candidates := strings.Fields(strings.Join(text[:1000], " "))
	for i := 0; b.Loop(); i++ {
		gap.score(candidates[i%len(candidates)])
	}
}
