package ingest

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/testenv"
)

func TestRealDumps(t *testing.T) {
	for name, want := range map[string][2]uint64{ // pages and articles
		"enwiki-2017-articles.xml.bz2":                             {1371, 1350},
		"enwiki-2016-head.xml.bz2":                                 {206, 106},
		"enwiki-2021-export.xml.bz2":                               {27, 24},
		"enwiki-2022-cut-short.xml.bz2":                            {251, 139},
		"enwiki-2012-schema-0.6.xml.gz":                            {74, 10},
		"simplewiki-2019-head.xml":                                 {7, 6},
		"aawiki-20260101-pages-meta-current.xml.bz2":               {507, 1},
		"ltgwiki-2017-pages-articles.xml.bz2":                      {2004, 903},
		"enwiktionary-20150224-pages-articles-multistream.xml.bz2": {300, 274},
	} {
		sources := []Source{{Path: testenv.Data(t, "dumps/"+name)}}
		ignore := func(int, *Document) error { return nil }
		s, err := Read(t.Context(), sources, Options{}, ignore)
		if strings.Contains(name, "cut-short") {
			outcome{err: err}.wantError(t, "</mediawiki> is missing")
			s, err = Read(t.Context(), sources, Options{AcceptIncomplete: true}, ignore)
		}
		if got := [2]uint64{s.Pages(), s.Articles()}; got != want || err != nil {
			t.Errorf("%s: read %v, %v; want %v", name, got, err, want)
		}
	}
}

func numberedPages(n int) (pages []string) {
	for i := range n {
		pages = append(pages, article(fmt.Sprint(i), fmt.Sprintf("Page %x.", uint32(i)*2654435761)))
	}
	return pages
}

func TestOutputKeepsInputOrder(t *testing.T) {
	pages, dir := numberedPages(3000), t.TempDir()
	got := extractInChunks(t, 300, Options{Workers: 8}, writeFile(t, dir, "b", dump(pages[:2000]...)), writeFile(t, dir, "a", dump(pages[2000:]...)))
	if got.err != nil || len(got.docs) != len(pages) {
		t.Fatalf("%d documents, %v", len(got.docs), got.err)
	}
	for i, doc := range got.docs {
		if doc.Title != fmt.Sprint(i) {
			t.Fatalf("document %d is %q", i, doc)
		}
	}
}

func TestCutArchive(t *testing.T) {
	var archive bytes.Buffer
	w := gzip.NewWriter(&archive)
	fmt.Fprint(w, dump(numberedPages(3000)...))
	w.Close()
	path := writeFile(t, t.TempDir(), "dump.gz", archive.String()[:archive.Len()/2])
	extract(t, Options{}, path).wantError(t, fmt.Sprintf("gzip data is cut short at byte %d", archive.Len()/2))
	if got := extract(t, Options{AcceptIncomplete: true}, path); got.err != nil || len(got.warnings) != 1 || len(got.docs) < 1000 {
		t.Errorf("accepted %d documents, with %q, %v", len(got.docs), got.warnings, got.err)
	}
}

func TestCorruptArchive(t *testing.T) {
	var archive bytes.Buffer
	w, _ := gzip.NewWriterLevel(&archive, gzip.NoCompression)
	fmt.Fprint(w, dump(numberedPages(10_000)...))
	w.Close()
	path := writeFile(t, t.TempDir(), "dump.gz", strings.Replace(archive.String(), "</title>", "</titel>", 1))
	extractInChunks(t, 1000, Options{Workers: 1}, path).wantError(t, "gzip -t")
}

func TestCopyWarns(t *testing.T) {
	pages, dir := numberedPages(4000), t.TempDir()
	writeFile(t, dir, "all", dump(pages...))
	writeFile(t, dir, "part1", dump(pages[:2000]...))
	writeFile(t, dir, "part2", dump(pages[2000:]...))
	if got := extract(t, Options{}, dir); got.err != nil || len(got.warnings) != 1 || !strings.Contains(got.warnings[0], "part1: its text begins as") {
		t.Errorf("warnings are %q, %v", got.warnings, got.err)
	}
}

func TestLimits(t *testing.T) {
	testenv.Long(t)
	huge, deep := strings.Repeat("word ", maxRecord/5+1), 1000
	jsonLine := func(title, text string) string { return `{"title": "` + title + `", "text": "` + text + "\"}\n" }
	const index = `{"index": {}}` + "\n"
	for name, c := range map[string]struct{ content, want string }{
		"size":   {dump(article("A", "a"), article("Big", huge), article("B", "b")), `f:4: page "Big" is larger than the limit of 32 MiB`},
		"depth":  {dump(article("A", "a"), article("Deep", strings.Repeat("{{a|", deep)+strings.Repeat("}}", deep)), article("B", "b")), `f:4: page "Deep": `},
		"JSON":   {jsonLine("A", "a") + jsonLine("Big", huge) + jsonLine("B", "b"), `f:2: page "Big" is larger`},
		"Cirrus": {index + jsonLine("A", "a") + index + jsonLine("Big", huge) + index + jsonLine("B", "b"), `f:4: page "Big" is larger`},
	} {
		path := writeFile(t, t.TempDir(), "f", c.content)
		extract(t, Options{}, path).wantError(t, c.want)
		got := extract(t, Options{SkipOversized: true}, path)
		if got.err != nil || len(got.docs) != 2 || got.summary.Pages() != 3 || len(got.warnings) != 1 {
			t.Errorf("%s: skipping gave %+v", name, got)
		}
	}
}

func TestHistoryMayExceedTheLimit(t *testing.T) {
	history := strings.Repeat(revision(strings.Repeat("old ", 1<<18)), maxRecord>>20+2)
	got := extract(t, Options{}, writeFile(t, t.TempDir(), "f", dump("<page><title>A</title>"+history+revision("New.")+"</page>")))
	if want := []document{{"", "A", "New."}}; got.err != nil || !slices.Equal(got.docs, want) {
		t.Errorf("got %.200v", got)
	}
}

func TestFolder(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "AA/wiki_00", `{"title": "A", "text": "One."}`)
	writeFile(t, dir, "B.txt", "Two.")
	writeFile(t, dir, "empty.txt", "")
	writeFile(t, dir, ".DS_Store", "\x00")
	writeFile(t, dir, "_SUCCESS", "")
	writeFile(t, dir, "SHA256SUMS", strings.Repeat("ab", 32)+"  dump.xml.bz2\n")
	got := extract(t, Options{}, dir)
	if got.err != nil || len(got.docs) != 2 || got.docs[0].Text != "One." || len(got.warnings) != 1 {
		t.Errorf("got %+v", got)
	}
	extract(t, Options{}, dir, filepath.Join(dir, "AA", "..", "B.txt")).wantError(t, "given twice")
	extract(t, Options{}, t.TempDir()).wantError(t, "holds no files")
}

func TestLanguage(t *testing.T) {
	for content, want := range map[string]string{
		"Text.": "en",
		`<mediawiki xml:lang="ltg">` + article("A", "a") + "</mediawiki>":                "ltg",
		`<mediawiki xml:lang='en-GB'>` + article("A", "a") + "</mediawiki>":              "en",
		`{"url": "https://simple.wikipedia.org/wiki?curid=1", "title": "", "text": "a"}`: "en",
		"<doc id=\"1\" url=\"https://de.wikipedia.org/wiki?curid=1\">\na\n</doc>":        "de",
		"{\"index\": {}}\n{\"language\": \"fr\", \"text\": \"a\"}":                       "fr",
	} {
		var got string
		_, err := Read(t.Context(), []Source{{Path: writeFile(t, t.TempDir(), "f", content)}}, Options{}, func(_ int, doc *Document) error {
			got = doc.Language
			return nil
		})
		if got != want || err != nil {
			t.Errorf("%s is in %q, %v; want %q", content, got, err, want)
		}
	}
}

func TestBadBytesWarnOnce(t *testing.T) {
	got := extract(t, Options{}, writeFile(t, t.TempDir(), "f", dump(article("A", "Caf\xE9."), article("B", "\xFF"))))
	if got.err != nil || got.docs[0].Text != "Caf\uFFFD." || len(got.warnings) != 1 || !strings.Contains(got.warnings[0], "f:3: ") {
		t.Errorf("got %+v", got)
	}
}

func TestStopsAtTheFirstError(t *testing.T) {
	path := writeFile(t, t.TempDir(), "f", dump(numberedPages(50_000)...))
	stop, visits := errors.New("stop"), 0
	_, err := Read(t.Context(), []Source{{Path: path}}, Options{Workers: 1}, func(int, *Document) error {
		visits++
		return stop
	})
	if !errors.Is(err, stop) || visits != 1 {
		t.Errorf("%d visits, then %v", visits, err)
	}
}

func TestCancelWhileAPipeIsSilent(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	os.Stdin = r
	fmt.Fprint(w, dumpHeader)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Read(ctx, []Source{{Path: "-"}}, Options{Progress: func(int) { cancel() }}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("error is %v", err)
	}
}
