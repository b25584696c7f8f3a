package bzip2

import (
	"bytes"
	stdbzip2 "compress/bzip2"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"testing"
	"testing/iotest"

	dsnet "github.com/dsnet/compress/bzip2"

	"github.com/lexmill/lexmill/internal/testenv"
)

func compress(t testing.TB, level int, data []byte) []byte {
	t.Helper()
	var buf bytes.Buffer
	w, err := dsnet.NewWriter(&buf, &dsnet.WriterConfig{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := w.Write(data); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return buf.Bytes()
}

func decompress(stream []byte, workers int) ([]byte, error) {
	return io.ReadAll(NewReader(bytes.NewReader(stream), workers))
}

func reference(stream []byte) ([]byte, error) {
	return io.ReadAll(stdbzip2.NewReader(bytes.NewReader(stream)))
}

func checkDecodes(t *testing.T, stream, want []byte) {
	t.Helper()
	for _, workers := range []int{1, 3} {
		if got, err := decompress(stream, workers); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%d workers: got %d bytes and error %v, want other %d bytes", workers, len(got), err, len(want))
		}
	}
}

func noise(n int) []byte {
	p := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(p)
	return p
}

// prose returns n bytes of made-up words, some much commoner than others, with
// now and then a run.
func prose(n int) []byte {
	rng := rand.New(rand.NewPCG(uint64(n), 1))
	words := rand.NewZipf(rng, 1.2, 1, 1<<20)
	var p []byte
	for len(p) < n {
		p = fmt.Appendf(p, "%x ", words.Uint64()*2654435761%1000003)
		if rng.IntN(50) == 0 {
			p = append(p, bytes.Repeat([]byte{byte(rng.Uint32())}, rng.IntN(12))...)
		}
	}
	return p[:n]
}

func TestRoundTrip(t *testing.T) {
	var everyRun []byte
	for n := range 600 {
		everyRun = append(everyRun, bytes.Repeat([]byte{byte(n % 7)}, n)...)
	}
	for _, c := range []struct {
		name  string
		level int
		data  []byte
	}{
		{"empty", 9, nil},
		{"one byte", 9, []byte("x")},
		{"ends in a run", 9, []byte("abbbb")},
		{"many blocks", 1, prose(1_000_000)},
		{"full block of noise", 9, noise(maxBlock + 10)},
		{"runs of every length", 1, everyRun},
		{"period of two", 1, bytes.Repeat([]byte("ab"), 30_000)},
		{"long period", 1, bytes.Repeat(prose(7001), 9)},
		{"outgrows its room", 1, slices.Concat(prose(9000), make([]byte, 3<<20), everyRun, prose(9000))},
	} {
		t.Run(c.name, func(t *testing.T) { checkDecodes(t, compress(t, c.level, c.data), c.data) })
	}
}

func TestStreamLayouts(t *testing.T) {
	var stream, want []byte
	for i := range 300 {
		data := prose(i % 5 * i * 3) // every fifth stream is empty
		stream = append(stream, compress(t, 1+i%9, data)...)
		want = append(want, data...)
	}
	empty := compress(t, 9, nil)
	t.Run("small streams of mixed levels", func(t *testing.T) { checkDecodes(t, stream, want) })
	t.Run("zero padding", func(t *testing.T) {
		checkDecodes(t, slices.Concat(stream, make([]byte, 3*maxSegment), stream, []byte{0}), slices.Concat(want, want))
	})
	t.Run("segments of empty streams", func(t *testing.T) {
		checkDecodes(t, slices.Concat(bytes.Repeat(empty, 2*maxSegment/len(empty)), stream, empty), want)
	})
}

func TestAnyReadSizes(t *testing.T) {
	want := slices.Concat(prose(3000), make([]byte, headroom+5000), prose(4000))
	stream := compress(t, 1, want)
	stream, want = slices.Concat(stream, stream), slices.Concat(want, want)
	for _, wrap := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.DataErrReader} {
		if err := iotest.TestReader(NewReader(wrap(bytes.NewReader(stream)), 2), want); err != nil {
			t.Errorf("%.200v", err)
		}
	}
}

func countMagics(stream []byte, magic uint64) (n int) {
	for bit := range uint(len(stream)-7) * 8 {
		if bitsAt(stream, bit)>>(64-magicBits) == magic {
			n++
		}
	}
	return n
}

// A block lists the byte values that it uses as a bitmap, so the choice of
// values can spell a magic in the output of an ordinary encoder.
func TestMagicInSymbolMap(t *testing.T) {
	for _, magic := range []uint64{blockMagic, endMagic} {
		var values []byte
		for c := range 5 * magicBits {
			if magic>>(magicBits-1-c%magicBits)&1 != 0 {
				values = append(values, byte(c))
			}
		}
		want, at := noise(450_000), 0
		for i, step := range want {
			at += 1 + int(step)%(len(values)-1) // no runs, whose counts would be further values
			want[i] = values[at%len(values)]
		}
		stream := compress(t, 1, want)
		if n := countMagics(stream, magic); n < 25 {
			t.Fatalf("planted %x %d times, want five times in each of five blocks", magic, n)
		}
		tail := prose(250_000)
		checkDecodes(t, slices.Concat(stream, compress(t, 1, tail)), slices.Concat(want, tail))
	}
}

func TestCraftedBlocks(t *testing.T) {
	testenv.Long(t)
	// In this column each row leads to the one a spacing on, so that one piece is
	// nearly all the text, and far longer than a trail.
	const n = 400*spacing + 1
	onePiece := slices.Concat(bytes.Repeat([]byte{2}, n-spacing), bytes.Repeat([]byte{1}, spacing))
	fullOfMagics := craftedBlock{column: prose(300), magics: 1000}

	for name, blocks := range map[string][]craftedBlock{
		"full of magics":      slices.Repeat([]craftedBlock{fullOfMagics, {column: prose(100)}}, 20),
		"several cycles":      {{column: prose(50_000), origin: 777}, {column: noise(3000), origin: 2999}},
		"one long piece":      {{column: onePiece, origin: 5}},
		"run without a count": {{column: []byte("aaaa")}},
		"longest codes":       {{column: noise(maxBlock), codeLen: maxCodeLen, magics: 300}, {column: prose(100)}},
	} {
		t.Run(name, func(t *testing.T) {
			stream, want := craft(9, blocks...)
			checkDecodes(t, stream, want)
		})
	}
}

// The standard library cannot vouch for crafted blocks, for it assigns the words
// of an incomplete Huffman code in its own way.
func TestCraftAgreesWithBzip2(t *testing.T) {
	stream, want := craft(1,
		craftedBlock{column: noise(3000), origin: 77, magics: 9, detours: 5},
		craftedBlock{column: noise(500), codeLen: maxCodeLen})
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "bzip2"), "-dc")
	cmd.Stdin = bytes.NewReader(stream)
	if got, err := cmd.Output(); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %d bytes and error %v, want other %d bytes", len(got), err, len(want))
	}
}

func TestFindMagicAtEveryBit(t *testing.T) {
	for want := range 40 * 8 {
		var w bitWriter
		for range want {
			w.write(1, 1)
		}
		w.write(magicBits, blockMagic)
		data := append(w.data, noise(lookahead)...)[:want/8+lookahead]
		if got := findMagic(data); got != uint(want) {
			t.Errorf("got bit %d, want %d", got, want)
		}
	}
}
