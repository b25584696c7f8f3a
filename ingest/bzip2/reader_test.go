package bzip2

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/lexmill/lexmill/internal/testenv"
)

func TestFaults(t *testing.T) {
	good, want := craft(9, craftedBlock{column: prose(2000)})
	patched := func(name string, v uint64) []byte {
		stream, _ := craft(9, craftedBlock{column: prose(500), patch: map[string]uint64{name: v}})
		return stream
	}
	crafted := func(level byte, b craftedBlock) []byte {
		stream, _ := craft(level, b)
		return stream
	}
	badTrailer, _ := craft(9)
	badTrailer[len(badTrailer)-1] = 1
	garbage := fmt.Sprintf("trailing garbage at byte %d", len(good))

	for _, c := range []struct {
		name, message string
		tail          []byte
	}{
		{"garbage", garbage, []byte("</html>")},
		{"level 0", garbage, []byte("BZh0")},
		{"magic", "neither a block nor the end", patched("magic", 1)},
		{"block CRC", "CRC mismatch (stored 00000007", patched("crc", 7)},
		{"stream CRC", "CRC mismatch (stored 00000001, computed 00000000)", badTrailer},
		{"origin", string(errOrigin), patched("origin", 500)},
		{"no bytes", string(errNoBytes), patched("sixteens", 0)},
		{"one code", string(errCodeCount), patched("codes", 1)},
		{"seven codes", string(errCodeCount), patched("codes", 7)},
		{"selector", string(errSelector), patched("selector", 0b111)},
		{"length 0", string(errCodeLength), patched("length", 0)},
		{"length 21", string(errCodeLength), patched("length", 21)},
		{"too many words", string(errSymbol), patched("length", 1)},
		{"unassigned word", string(errSymbol), patched("symbol", 511)},
		{"endless run", string(errTooLong), patched("symbol", 1)},
		{"no end", string(errNoEnd), crafted(9, craftedBlock{column: noise(groupSize*2 - 1), patch: map[string]uint64{"end": 2}})},
		{"over its level", string(errTooLong), crafted(1, craftedBlock{column: prose(levelSize + 1)})},
		{"over any level", string(errTooLong), crafted(9, craftedBlock{column: bytes.Repeat([]byte("ab"), maxBlock/2+1)})},
		{"endless tables", string(errEndless), crafted(9, craftedBlock{column: prose(9), detours: maxBlockInput})},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := decompress(slices.Concat(good, c.tail, good), 2)
			if !bytes.Equal(got, want) {
				t.Errorf("got %d bytes, want the %d before the fault", len(got), len(want))
			}
			if err == nil || !strings.Contains(err.Error(), c.message) {
				t.Fatalf("got error %v, want %q", err, c.message)
			}
			if at := fmt.Sprintf("at byte %d:", len(good)+len("BZh9")); c.message != garbage && !strings.Contains(err.Error(), at) {
				t.Errorf("got error %v, want it %s", err, at)
			}
		})
	}
}

func TestNotBzip2(t *testing.T) {
	const want = "bzip2: no bzip2 header at byte 0"
	for _, input := range []string{"<html>", "\x00\x00\x00\x00", "1AY&SY" + strings.Repeat("-", 99)} {
		if _, err := decompress([]byte(input), 1); err == nil || err.Error() != want {
			t.Errorf("%q: got error %v, want %s", input, err, want)
		}
	}
}

// Wherever the input stops, every block that is whole comes out before the error.
func TestInputStopsAtEveryByte(t *testing.T) {
	blocks := []craftedBlock{{column: prose(40)}, {column: prose(70), magics: 3}, {column: prose(30)}}
	stream, _ := craft(9, blocks...)
	errSource := fmt.Errorf("connection lost: %w", io.EOF)
	for n := range stream {
		var want []byte
		w := bitWriter{data: []byte("BZh9")}
		for _, b := range blocks {
			if b.write(&w); len(w.data) <= n {
				want = append(want, b.output()...)
			}
		}

		got, err := decompress(stream[:n], 1)
		if !bytes.Equal(got, want) || !errors.Is(err, io.ErrUnexpectedEOF) || !strings.Contains(err.Error(), fmt.Sprintf("at byte %d:", n)) {
			t.Fatalf("cut at %d: got %d bytes and error %v, want %d and the place of the cut", n, len(got), err, len(want))
		}
		got, err = io.ReadAll(NewReader(io.MultiReader(bytes.NewReader(stream[:n]), iotest.ErrReader(errSource)), 1))
		if !bytes.Equal(got, want) || !errors.Is(err, errSource) {
			t.Fatalf("failure at %d: got %d bytes and error %v, want %d and the source's error", n, len(got), err, len(want))
		}
	}
}

// synctest fails a test that deadlocks or leaves a goroutine behind.
func TestGoroutinesStop(t *testing.T) {
	stream := bytes.Repeat(compress(t, 1, prose(5000)), 50)
	for name, test := range map[string]func(*testing.T){
		"at the end": func(t *testing.T) {
			if _, err := decompress(stream, 4); err != nil {
				t.Error(err)
			}
		},
		"at a fault": func(t *testing.T) {
			if _, err := decompress(stream[1:], 4); err == nil {
				t.Error("got no error")
			}
		},
		"closed with the queue full": func(t *testing.T) {
			r := NewReader(bytes.NewReader(stream), 2)
			if _, err := r.Read(make([]byte, 1)); err != nil {
				t.Error(err)
			}
			synctest.Wait()
			r.Close()
			r.Close()
			if n, err := r.Read(make([]byte, 1)); n != 0 || !errors.Is(err, errClosed) {
				t.Errorf("got %d bytes and error %v after Close", n, err)
			}
		},
		"closed while the source and Read are blocked": func(t *testing.T) {
			source, sink := io.Pipe()
			defer sink.Close()
			r := NewReader(io.MultiReader(bytes.NewReader(stream), source), 2)
			result := make(chan error)
			go func() {
				_, err := io.Copy(io.Discard, r)
				result <- err
			}()
			synctest.Wait()
			r.Close()
			if err := <-result; !errors.Is(err, errClosed) {
				t.Errorf("got error %v, want %v", err, errClosed)
			}
		},
	} {
		t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
	}
}

// Everything that a Reader ever allocates fits in its budget, with blocks that
// are the longest in input, longer in output than all of it, and very many.
func TestWorkerMemory(t *testing.T) {
	testenv.Long(t)
	longIn, _ := craft(9, craftedBlock{column: noise(maxBlock), codeLen: maxCodeLen})
	longOut, expanded := craft(9, craftedBlock{column: bytes.Repeat([]byte{255}, maxBlock/3)})
	small := compress(t, 9, []byte("small"))
	stream := slices.Concat(longOut, longIn, longOut, longIn, bytes.Repeat(small, 5000))
	for _, workers := range []int{1, 4} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		n, err := io.Copy(io.Discard, NewReader(bytes.NewReader(stream), workers))
		runtime.ReadMemStats(&after)
		if err != nil || n < 2*int64(len(expanded)) {
			t.Fatalf("got %d bytes and error %v", n, err)
		}
		if got := after.TotalAlloc - before.TotalAlloc; got > uint64(workers)*WorkerMemory {
			t.Errorf("%d workers allocated %d bytes", workers, got)
		}
		if got := after.Mallocs - before.Mallocs; got > 1000 {
			t.Errorf("%d workers allocated %d times", workers, got)
		}
	}
}
