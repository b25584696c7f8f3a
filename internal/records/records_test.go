package records

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestEncoding(t *testing.T) {
	var w Writer
	w.Add([]byte("cat"), 3)
	w.Add([]byte("cats"), 300)
	want := []byte{0, 3, 'c', 'a', 't', 3, 3, 1, 's', 0xAC, 0x02}
	if !bytes.Equal(w.Block, want) {
		t.Fatalf("block is % x, want % x", w.Block, want)
	}
}

func TestMalformed(t *testing.T) {
	for name, block := range map[string][]byte{
		"shares more than there is": {1, 0, 5},
		"key past the end":          {0, 9, 'a', 5},
		"count missing":             {0, 1, 'a'},
		"count cut":                 {0, 1, 'a', 0x80},
	} {
		r := Reader{Counts: make([]uint64, 1)}
		if r.Reset(block); r.Next() || !errors.Is(r.Err(), ErrCorrupt) {
			t.Errorf("%s: read %q, error %v", name, r.Key, r.Err())
		}
	}
}

func TestSkipBelow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	word := func() string { return strconv.FormatUint(random.Uint64()>>(54+random.IntN(10)), 3) }
	for range 2000 {
		keys := make([]string, random.IntN(30))
		for i := range keys {
			keys[i] = word()
		}
		slices.Sort(keys)
		keys = slices.Compact(keys)
		var w Writer
		for _, key := range keys {
			w.Add([]byte(key), random.Uint64()>>random.IntN(64), 1)
		}
		from, got := word(), []string{}
		r := Reader{Counts: make([]uint64, 2)}
		r.Reset(w.Block)
		for r.SkipBelow([]byte(from)); r.Next(); {
			got = append(got, string(r.Key))
		}
		if at, _ := slices.BinarySearch(keys, from); !slices.Equal(got, keys[at:]) || r.Err() != nil {
			t.Fatalf("from %s of %v, read %v, %v", from, keys, got, r.Err())
		}
	}
}

// FuzzReader checks that whatever can be read can be written and read again.
func FuzzReader(f *testing.F) {
	f.Add([]byte{0, 3, 'c', 'a', 't', 3, 3, 1, 's', 0xAC, 0x02})
	type record struct {
		key   string
		count uint64
	}
	read := func(block []byte) (all []record) {
		r := Reader{Counts: make([]uint64, 1)}
		for r.Reset(block); r.Next(); {
			all = append(all, record{string(r.Key), r.Counts[0]})
		}
		return all
	}
	f.Fuzz(func(t *testing.T, block []byte) {
		first := read(block)
		skipping := Reader{Counts: make([]uint64, 1)}
		skipping.Reset(block)
		skipping.SkipBelow([]byte("cats"))
		skipping.Next() // neither may panic
		var w Writer
		for _, r := range first {
			w.Add([]byte(r.key), r.count)
		}
		if second := read(w.Block); !slices.Equal(first, second) {
			t.Fatalf("read %v, then %v", first, second)
		}
	})
}
