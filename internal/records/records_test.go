package records

import (
	"bytes"
	"errors"
	"slices"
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
		var w Writer
		for _, r := range first {
			w.Add([]byte(r.key), r.count)
		}
		if second := read(w.Block); !slices.Equal(first, second) {
			t.Fatalf("read %v, then %v", first, second)
		}
	})
}
