package repeats

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
)

func sources(names string) (files []ingest.Source) {
	for name := range strings.FieldsSeq(names) {
		files = append(files, ingest.Source{Path: name})
	}
	return files
}

func TestCheckNames(t *testing.T) {
	const (
		legacy = "enwiki-20261201-pages-articles"
		export = "enwiki-2026-12-01-"
		dates  = "two dumps of enwiki"
		ranges = "cover the same pages"
	)
	for _, c := range []struct{ names, want string }{
		{legacy + ".xml.bz2 old/ENWIKI-20261101-pages-articles.xml", dates},
		{legacy + ".xml.bz2 enwiki-latest-pages-articles.xml.bz2", dates},
		{export + "p1p9.xml.bz2 enwiki-2026-11-01-p10p19.xml.bz2", dates},
		{"enwiki_content-20261206-00000.json.bz2 enwiki_content-20261213-00001.json.bz2", dates},
		{legacy + ".xml.bz2 " + legacy + "-multistream.xml.bz2", ranges},
		{legacy + "3.xml-p20p29.bz2 " + legacy + ".xml.bz2", ranges},
		{legacy + ".xml.bz2 " + export + "p10p19.xml.bz2", ranges},
		{legacy + "1.xml-p1p9.bz2 " + legacy + "-multistream1.xml-p1p9.bz2", ranges},
		{export + "p1p50.xml.bz2 " + export + "p60p70.xml.bz2 " + export + "p40p55.xml.bz2", ranges},

		{export + "p1p9.xml.bz2 " + export + "p10p99.xml.bz2 " + export + "p99p200.xml.bz2", ""},
		{export + "p1p9.xml.bz2 " + export + "p7r1r50.xml.bz2 " + export + "p7r51r90.xml.bz2", ""},
		{legacy + "1.xml-p1p9.bz2 " + legacy + "2.xml-p10p19.bz2 " + legacy + "3.xml.bz2", ""},
		{legacy + "-multistream.xml.bz2 " + legacy + "-multistream-index.txt.bz2", ""},
		{legacy + "-multistream1.xml-p1p9.bz2 " + legacy + "-multistream-index1.txt-p1p9.bz2", ""},
		{legacy + ".xml.bz2 enwiki-20261101-md5sums.txt enwiki-20261101-sha1sums.json", ""},
		{legacy + ".xml.bz2 simplewiki-20210401-pages-articles.xml.bz2", ""},
		{"enwiki_content-20261206-00000.json.bz2 enwiki_content-20261206-00001.json.bz2", ""},
		{"wikinews-2026-12-01.json wikinews-2026-12-02.json simplewiki-2021-0.jsonl simplewiki-2021-1.jsonl", ""},
	} {
		if err := CheckNames(sources(c.names)); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %q", c.names, err, c.want)
		}
	}
}

func FuzzParseName(f *testing.F) {
	f.Add("enwiki-20261201-pages-articles1.xml-p1p9.bz2")
	f.Add("enwiki-2026-12-01-p7r1r50.xml")
	f.Fuzz(func(t *testing.T, path string) {
		if n, ok := ParseName(path); ok == (n.Wiki == "") || n.last > 0 && n.edition == "" {
			t.Errorf("%q gives %+v, %v", path, n, ok)
		}
	})
}

// A span is the documents of a file, by number. Without a wiki they are plain texts.
type span struct {
	file, wiki string
	from, to   int
}

func documents(spans ...span) (docs []ingest.Document) {
	for _, s := range spans {
		for i := s.from; i < s.to; i++ {
			id := []byte(strconv.Itoa(i))
			text := fmt.Appendf(nil, "%*d%s", shortText, i, s.wiki)
			if s.wiki != "" {
				text = append(text, s.file...) // it has been edited
			}
			docs = append(docs, ingest.Document{ID: id, Title: id, Text: text, File: s.file, Wiki: s.wiki})
		}
	}
	return docs
}

func sampleOf(docs []ingest.Document) *Sample {
	s := new(Sample)
	for _, doc := range docs {
		s.Add(&doc)
	}
	return s
}

func TestCheck(t *testing.T) {
	const part = "enwiki-2026-12-01-p7r"
	for name, c := range map[string]struct {
		spans            []span
		warning, refusal string
	}{
		"parts":              {spans: []span{{"a", "w", 0, 5000}, {"b", "w", 5000, 9000}}},
		"two wikis":          {spans: []span{{"a", "w", 0, 50}, {"b", "v", 0, 50}}},
		"two dates":          {spans: []span{{"a", "w", 0, 50}, {"b", "w", 0, 50}}, refusal: "a and b hold the same pages of one wiki, so about 50%"},
		"a late, thin part":  {spans: []span{{"a", "w", 0, 50_000}, {"b", "w", 40_000, 41_000}}, refusal: "a and b hold"},
		"two categories":     {spans: []span{{"a", "w", 0, 100}, {"b", "w", 98, 130}}, warning: "a and b hold the same pages"},
		"one within another": {spans: []span{{"a", "w", 0, 100}, {"b", "w", 98, 130}, {"c", "w", 10, 13}}, refusal: "a and c hold"},
		"joined by cat":      {spans: []span{{"a", "w", 0, 50}, {"a", "w", 0, 50}}, warning: "a holds the same pages of one wiki more than once"},
		"a page's parts":     {spans: []span{{part + "1r2.xml", "w", 7, 8}, {part + "3r4.xml", "w", 7, 8}}, warning: "the same pages"},
		"copied texts":       {spans: []span{{"a", "", 0, 5000}, {"b", "", 2000, 5000}}, refusal: "a and b hold the same texts"},
		"one copied text":    {spans: []span{{"a", "", 0, 50}, {"b", "", 49, 99}}, warning: "about 1% of"},
	} {
		warning, err := sampleOf(documents(c.spans...)).Check()
		if (warning == "") != (c.warning == "") || !strings.Contains(warning, c.warning) ||
			(err == nil) != (c.refusal == "") || !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%s: got %q and %v", name, warning, err)
		}
	}
}

func TestCopiesOfPlainText(t *testing.T) {
	for name, c := range map[string]struct {
		lines, size int
		refused     bool
	}{
		"a book":           {1, longText, true},
		"a note":           {1, shortText, false},
		"many short lines": {500, 10, true},
		"a few":            {50, 10, false},
	} {
		var s Sample
		for _, file := range []string{"a.txt", "b.txt"} {
			for line := range c.lines {
				doc := ingest.Document{File: file, ID: []byte(strconv.Itoa(line)), Text: fmt.Appendf(nil, "%*d", c.size, line)}
				if c.lines == 1 {
					doc.ID, doc.Title = []byte(file), []byte(file)
				}
				s.Add(&doc)
			}
		}
		if _, err := s.Check(); (err != nil) != c.refused {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestASampleDependsOnNoOrderOrPause(t *testing.T) {
	docs := documents(span{"a", "w", 0, 6000}, span{"a", "w", 0, 3000}, span{"b", "w", 5000, 7000})
	want := sampleOf(docs).Entries()
	for seed := range uint64(5) {
		random := rand.New(rand.NewPCG(seed, 0))
		random.Shuffle(len(docs), reflect.Swapper(docs))
		pause := random.IntN(len(docs))
		s := sampleOf(docs[pause:])
		s.Restore(sampleOf(docs[:pause]).Entries())
		if got := s.Entries(); len(got[pages]) != sampleSize || !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d gives another sample", seed)
		}
	}
}
