package ingest

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dsnet/compress/bzip2"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// bzip compresses each of the texts as a stream, in blocks of 100 kB.
func bzip(tb testing.TB, texts ...string) string {
	var out bytes.Buffer
	w, err := bzip2.NewWriter(&out, &bzip2.WriterConfig{Level: 1})
	must(tb, err)
	for _, text := range texts {
		must(tb, w.Reset(&out))
		_, err := w.Write([]byte(text))
		must(tb, errors.Join(err, w.Close()))
	}
	return out.String()
}

func gzipped(tb testing.TB, text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := w.Write([]byte(text))
	must(tb, errors.Join(err, w.Close()))
	return out.String()
}

// shred cuts text at random into n pieces.
func shred(random *rand.Rand, text string, n int) (pieces []string) {
	for ; n > 1; n-- {
		size := random.IntN(2*len(text)/n + 1)
		pieces, text = append(pieces, text[:size]), text[size:]
	}
	return append(pieces, text)
}

// records returns n records of a format. A few are far longer than the others.
func records(random *rand.Rand, format string, n int) string {
	var all []string
	for i := range n {
		words := fmt.Appendf(nil, "Text %d", i)
		for range random.IntN(4) + 60*(random.IntN(12)/11) {
			words = fmt.Appendf(words, " w%x", random.Uint64())
		}
		text := string(words)
		all = append(all, map[string]string{
			"xml":    "<page><title>T</title>" + revision("Old") + revision(text) + "</page>\n",
			"doc":    "<doc id=\"1\" title=\"T\">\nT\n" + text + "\n</doc>\n",
			"jsonl":  `{"id":1,"text":"` + text + "\"}\r\n",
			"cirrus": `{"index":{"_id":"1"}}` + "\n" + `{"language":"de","text":"` + text + "\"}\n",
			"lines":  text + "\n\n",
		}[format])
	}
	if format == "xml" { // whose last page only the header shows to be no article
		return dump(append(all, "<page><title>Talk:T</title>"+revision("Talk")+"</page>")...)
	}
	return strings.Join(all, "")
}

type visited struct {
	Batch int
	Text  string
}

// visitAll returns the documents in input order.
func visitAll(tb testing.TB, size int, opts Options, paths ...string) ([]visited, Summary, error) {
	return visitWith(tb, Hooks{}, size, opts, paths...)
}

func visitWith(tb testing.TB, hooks Hooks, size int, opts Options, paths ...string) (docs []visited, _ Summary, _ error) {
	var sources []Source
	for _, path := range paths {
		sources = append(sources, Source{Path: path})
	}
	var mu sync.Mutex
	p := newPipeline(opts)
	p.chunkSize, p.hooks = size, hooks
	summary, err := p.run(tb.Context(), sources, func(w *worker) error {
		mu.Lock()
		defer mu.Unlock()
		docs = append(docs, visited{w.doc.Batch, w.doc.Language + " " + string(w.doc.Text)})
		return nil
	})
	slices.SortStableFunc(docs, func(a, b visited) int { return a.Batch - b.Batch })
	return docs, summary, err
}

// readShards returns the sorted texts and the pages of n shards, or of the whole if n is 0.
func readShards(tb testing.TB, n int, opts Options, paths ...string) (texts []string, pages uint64, err error) {
	var spans []Span
	hooks := Hooks{Covered: func(c *Coverage) { spans = append(spans, c.Spans...) }}
	for i := min(n, 1); i <= n; i++ {
		opts.Shard, opts.Workers = Shard{i, n}, 1
		docs, summary, err := visitWith(tb, hooks, 700, opts, paths...)
		if err != nil {
			return nil, 0, err
		}
		for _, doc := range docs {
			texts = append(texts, doc.Text)
		}
		pages += summary.Pages()
		paths = append(slices.Clone(paths[1:]), paths[0]) // their order must not matter
	}
	slices.Sort(texts)
	return texts, pages, CheckSpans(spans)
}

func checkShards(t *testing.T, n int, opts Options, paths ...string) {
	t.Helper()
	want, wantPages, err := readShards(t, 0, opts, paths...)
	must(t, err)
	got, pages, err := readShards(t, n, opts, paths...)
	if err != nil || pages != wantPages || !slices.Equal(got, want) {
		t.Errorf("%d shards read %d documents in %d pages, want %d in %d; error %v", n, len(got), pages, len(want), wantPages, err)
	}
}

func TestShardsReadEachRecordOnce(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		format := []string{"xml", "doc", "jsonl", "cirrus", "lines"}[seed%5]
		t.Run(fmt.Sprint(format, seed), func(t *testing.T) {
			dir, text := t.TempDir(), records(random, format, 25)
			switch random.IntN(4) {
			case 0:
				text += records(random, format, 10)
			case 1:
				text = "\uFEFF" + strings.TrimSpace(text)
			}
			paths := []string{writeFile(t, dir, "a", bzip(t, shred(random, text, 1+random.IntN(14))...))}
			if seed%3 == 0 {
				paths = append(paths, writeFile(t, dir, "b", records(random, format, 3)), writeFile(t, dir, "c", gzipped(t, text)))
			}
			checkShards(t, 1+random.IntN(9), Options{Format: format}, paths...)
		})
	}
}

func TestCutAtEveryByteOfASeam(t *testing.T) {
	for format, text := range map[string]string{
		"xml":   dump(article("A", "One"), article("B", "Two")),
		"lines": "One\nTwo\n",
	} {
		at := max(strings.LastIndex(text, "<page>"), 2)
		for cut := at - 1; cut < at+len("<page>")+1; cut++ {
			path := writeFile(t, t.TempDir(), "a", bzip(t, text[:cut], text[cut:]))
			checkShards(t, 4, Options{Format: format}, path)
		}
	}
}

func TestMoreShardsThanBytes(t *testing.T) {
	checkShards(t, 50, Options{Format: "lines"}, writeFile(t, t.TempDir(), "a", bzip(t, "A\nB\n")))
}

func TestFilesThatAreNotShared(t *testing.T) {
	for name, streams := range map[string][]string{
		"text":  {"One.\n", "Two.\n", "Three.\n"},
		"lines": {"One.\rTwo.\r", "Three.\r", "Four.\r"},
		"jsonl": {"\xFF\xFE{\x00\"\x00t\x00\"\x00:\x00\"\x00a\x00\"\x00}\x00\n\x00", "\n\x00", "\n\x00"},
	} {
		dir := t.TempDir()
		writeFile(t, dir, "a.txt.bz2", bzip(t, streams...))
		checkShards(t, 3, Options{Format: name, TextField: "t"}, dir)
	}
}

func TestShardsOfOneStream(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	long := article("Long", strings.ReplaceAll(records(random, "lines", 2000), "\n", " ")) // of several blocks
	text := strings.Replace(records(random, "xml", 1500), "<page>", long+"<page>", 1)
	packed := bzip(t, text)
	path := writeFile(t, t.TempDir(), "a", packed)
	checkShards(t, 7, Options{}, path)

	damaged := func(at int) string {
		b := []byte(packed)
		b[at] ^= 1
		return string(b)
	}
	for want, content := range map[string]string{
		"do not add up to its CRC": damaged(len(packed) - 2),
		"corrupt block at byte":    damaged(len(packed) * 2 / 3),
		"cut short at byte":        packed[:len(packed)*9/10],
		"(from the block at byte":  bzip(t, strings.TrimSuffix(text, dumpEnd+"\n")),
	} {
		_, _, err := readShards(t, 3, Options{}, writeFile(t, t.TempDir(), "a", content))
		outcome{err: err}.wantError(t, want)
	}
	checkShards(t, 3, Options{AcceptIncomplete: true}, writeFile(t, t.TempDir(), "a", packed[:len(packed)*9/10]))
}

func TestShardsRefuseDumpsOfDifferentWikis(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	text := records(random, "xml", 5) + strings.Replace(records(random, "xml", 40), ">Talk</namespace>", ">Chat</namespace>", 1)
	_, _, err := readShards(t, 3, Options{}, writeFile(t, t.TempDir(), "a", bzip(t, shred(random, text, 12)...)))
	outcome{err: err}.wantError(t, "give them as separate files")
}

func TestShardReadsAboutItsShare(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	stream := bzip(t, records(random, "lines", 600))
	path := writeFile(t, t.TempDir(), "a", strings.Repeat(stream, 80))
	var read atomic.Int64
	opts := Options{Format: "lines", Workers: 1, Shard: Shard{2, 4}, Progress: func(n int) { read.Add(int64(n)) }}
	docs, _, err := visitAll(t, chunkSize, opts, path)
	if share := int64(20 * len(stream)); err != nil || len(docs) != 20*600 || read.Load() > share*3/2 {
		t.Errorf("read %d documents and %d bytes for a share of %d: %v", len(docs), read.Load(), share, err)
	}
}

func FuzzShards(f *testing.F) {
	f.Add("One\n\nTwo\r\nThree", uint64(1))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		path := writeFile(t, t.TempDir(), "a", bzip(t, shred(random, "First\n"+strings.ReplaceAll(text, "\x00", ""), 4)...))
		if _, _, err := readShards(t, 0, Options{Format: "lines"}, path); err == nil {
			checkShards(t, 2+random.IntN(4), Options{Format: "lines"}, path)
		}
	})
}

// bookmarks reads with a pause at every chance.
func bookmarks(t *testing.T, opts Options, paths ...string) (marks []Bookmark, docs []visited, summary Summary, covered *Coverage) {
	hooks := Hooks{
		Due:     func(bool) bool { return true },
		Save:    func(b Bookmark) error { marks = append(marks, b); return nil },
		Covered: func(c *Coverage) { covered = c },
	}
	docs, summary, err := visitWith(t, hooks, 900, opts, paths...)
	must(t, err)
	return marks, docs, summary, covered
}

func TestResumeGivesTheSameBatches(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 1))
		format := []string{"xml", "doc", "jsonl", "cirrus", "lines"}[seed%5]
		text, dir := "\uFEFF"+records(random, format, 60), t.TempDir()
		writeFile(t, dir, "a", bzip(t, shred(random, text, 5)...))
		writeFile(t, dir, "b", gzipped(t, text))
		opts := Options{Format: format, Workers: 2}
		if seed >= 5 {
			opts.Shard = Shard{1 + int(seed%2), 3}
		}
		marks, want, wantSummary, wantCovered := bookmarks(t, opts, dir)
		if seed < 5 && len(marks) < 6 {
			t.Fatalf("only %d bookmarks in %s", len(marks), format)
		}
		for _, mark := range marks {
			opts.Workers = 1
			var covered *Coverage
			got, summary, err := visitWith(t, Hooks{Resume: &mark, Covered: func(c *Coverage) { covered = c }}, 900, opts, dir)
			must(t, err)
			summary.Bytes = wantSummary.Bytes
			if len(got) >= len(want) && len(want) > 0 || !slices.Equal(got, want[len(want)-len(got):]) || !reflect.DeepEqual(summary, wantSummary) {
				t.Errorf("seed %d, from %s: %d of %d documents and %+v, want %+v", seed, mark.Where, len(got), len(want), summary, wantSummary)
			}
			if !reflect.DeepEqual(covered, wantCovered) {
				t.Errorf("seed %d, from %s: covered %+v, want %+v", seed, mark.Where, covered, wantCovered)
			}
		}
	}
}

func TestResumeDecodesNoEarlierBlock(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	packed := []byte(bzip(t, records(random, "xml", 1200)))
	path := writeFile(t, t.TempDir(), "a", string(packed))
	marks, _, want, _ := bookmarks(t, Options{Workers: 1}, path)
	clear(packed[:len(packed)/4])
	must(t, os.WriteFile(path, packed, 0o666))
	_, got, err := visitWith(t, Hooks{Resume: &marks[len(marks)*3/4]}, 900, Options{}, path)
	if err != nil || got.Documents != want.Documents {
		t.Errorf("%d documents of %d: %v", got.Documents, want.Documents, err)
	}
}
