package bzip2

import (
	"bytes"
	"io"
	"os"
	"runtime"
	"testing"

	"github.com/lexmill/lexmill/internal/testenv"
)

func readDump(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(testenv.Data(t, "dumps/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRealDumps(t *testing.T) {
	for _, name := range []string{
		"aawiki-20260101-pages-meta-current.xml.bz2",
		"enwiki-2016-head.xml.bz2",
		"enwiki-2021-export.xml.bz2",
		"enwiktionary-20150224-pages-articles-multistream-index.txt.bz2",
		"enwiktionary-20150224-pages-articles-multistream.xml.bz2",
		"ltgwiki-2017-pages-articles.xml.bz2",
	} {
		t.Run(name, func(t *testing.T) {
			data := readDump(t, name)
			want, err := reference(data)
			if err != nil {
				t.Fatal(err)
			}
			checkDecodes(t, data, want)
		})
	}
}

// BenchmarkDump uses as many workers as -cpu says.
func BenchmarkDump(b *testing.B) {
	data := readDump(b, "enwiki-2017-articles.xml.bz2")
	b.ReportAllocs()
	for b.Loop() {
		n, err := io.Copy(io.Discard, NewReader(bytes.NewReader(data), runtime.GOMAXPROCS(0)))
		if err != nil {
			b.Fatal(err)
		}
		b.SetBytes(n)
	}
}
