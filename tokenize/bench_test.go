package tokenize

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/lexmill/lexmill/internal/testenv"
)

// wikipedia returns the first four megabytes of an English corpus.
func wikipedia(t testing.TB) []byte {
	f, err := os.Open(testenv.Data(t, "corpora/enwiki-2015-0.txt.zst"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	r, err := zstd.NewReader(f)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	text := make([]byte, 4<<20)
	if _, err := io.ReadFull(r, text); err != nil {
		t.Fatal(err)
	}
	return text
}

func countTokens(s *Scanner, text []byte) (n int) {
	for s.Reset(text); s.Scan(); {
		n += len(s.Sentence())
	}
	return n
}

func BenchmarkScan(b *testing.B) {
	text := wikipedia(b)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	var s Scanner
	tokens := 0
	for b.Loop() {
		tokens += countTokens(&s, text)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(tokens), "ns/token")
}

func BenchmarkScanWrapped(b *testing.B) {
	var text []byte
	for line := range strings.Lines(string(wikipedia(b))) {
		text = append(text, fill(line, 72)+"\n"...)
	}
	b.SetBytes(int64(len(text)))
	var s Scanner
	for b.Loop() {
		for s.ResetWrapped(text); s.Scan(); {
			s.Sentence()
		}
	}
}

// BenchmarkRepeated shows that no repeated fragment is slower than linear: each
// runs at megabytes a second over a megabyte.
func BenchmarkRepeated(b *testing.B) {
	for _, fragment := range awkward {
		text := []byte(strings.Repeat(fragment, 1<<20/len(fragment)))
		b.Run(fragment, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			var s Scanner
			for b.Loop() {
				countTokens(&s, AppendUnwrapped(nil, text))
			}
		})
	}
}

func BenchmarkLemma(b *testing.B) {
	keys := strings.Fields("the mills were grinding faster than anyone had expected")
	for i := 0; b.Loop(); i++ {
		Lemma(keys[i%len(keys)])
	}
}

func BenchmarkLoadLemmas(b *testing.B) {
	for b.Loop() {
		loadEnglish()
	}
}
