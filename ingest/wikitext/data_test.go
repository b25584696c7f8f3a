package wikitext_test

import (
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"encoding/json"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/lexmill/lexmill/ingest/wikitext"
	"github.com/lexmill/lexmill/internal/testenv"
)

const (
	benchmarkDump = "enwiki-2017-articles.xml.bz2"
	latgalianDump = "ltgwiki-2017-pages-articles.xml.bz2"
)

type article struct {
	Title string `xml:"title"`
	NS    int    `xml:"ns"`
	Text  []byte `xml:"revision>text"`
}

type dump struct {
	site     wikitext.Site
	articles []article
}

var dumps sync.Map // by name, since decoding one takes seconds

func readDump(t testing.TB, name string) *dump {
	t.Helper()
	if d, ok := dumps.Load(name); ok {
		return d.(*dump)
	}
	file, err := os.Open(testenv.Data(t, "dumps/"+name))
	must(t, err)
	defer file.Close()
	var r io.Reader = file
	switch filepath.Ext(name) {
	case ".bz2":
		r = bzip2.NewReader(file)
	case ".gz":
		r, err = gzip.NewReader(file)
		must(t, err)
	}
	if strings.Contains(name, "cut-short") {
		r = io.MultiReader(r, strings.NewReader("</mediawiki>"))
	}
	var root struct {
		Language   string `xml:"lang,attr"`
		Namespaces []struct {
			Key  int    `xml:"key,attr"`
			Name string `xml:",chardata"`
		} `xml:"siteinfo>namespaces>namespace"`
		Pages []article `xml:"page"`
	}
	must(t, xml.NewDecoder(r).Decode(&root))

	d := &dump{site: wikitext.Site{Language: root.Language, Namespaces: map[int]string{}}}
	for _, ns := range root.Namespaces {
		d.site.Namespaces[ns.Key] = ns.Name
	}
	for _, page := range root.Pages {
		if page.NS == 0 && !wikitext.IsRedirect(page.Text) {
			d.articles = append(d.articles, page)
		}
	}
	dumps.Store(name, d)
	return d
}

// prose returns the prose of each article, by title.
func (d *dump) prose(t *testing.T) map[string][]byte {
	t.Helper()
	c, prose := wikitext.NewConverter(d.site), map[string][]byte{}
	for _, a := range d.articles {
		text, err := c.AppendProse(nil, a.Text)
		must(t, err)
		checkShape(t, a.Title, string(text))
		prose[a.Title] = text
	}
	return prose
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMediaWikiParagraphs(t *testing.T) {
	file, err := os.Open(testenv.Data(t, "reference/mediawiki-paragraphs.jsonl.zst"))
	must(t, err)
	defer file.Close()
	r, err := zstd.NewReader(file)
	must(t, err)
	defer r.Close()

	prose := readDump(t, benchmarkDump).prose(t)
	var total, found, whole int
	for decoder := json.NewDecoder(r); decoder.More(); {
		var want struct {
			Title      string
			Paragraphs []string
		}
		must(t, decoder.Decode(&want))
		got := "\n" + string(prose[want.Title]) + "\n"
		for _, paragraph := range want.Paragraphs {
			total++
			if strings.Contains(got, "\n"+paragraph+"\n") {
				whole++
				found++
			} else if strings.Contains(got, paragraph) {
				found++
			}
		}
	}
	t.Logf("of %d paragraphs, %d (%.2f%%) found word for word, %d as a whole line",
		total, found, 100*float64(found)/float64(total), whole)
	if total == 0 || float64(whole) < 0.995*float64(total) {
		t.Error("want at least 99.5% as whole lines")
	}
}

var leftover = regexp.MustCompile(`\{\{|\}\}|\{\||\|\}|\[\[|\]\]|\[https?:|</?[a-zA-Z][^<>\n]*>|&#?\w+;|thumb\||\dpx\b|\( ?\)|''`)

// countLeftovers spares the slow pattern the lines that cannot match it.
func countLeftovers(prose []byte) (n int) {
	for line := range strings.Lines(string(prose)) {
		has := func(s string) bool { return strings.Contains(line, s) }
		if strings.ContainsAny(line, "{}[]<&|") || has("px") || has("()") || has("( )") || has("''") {
			n += len(leftover.FindAllStringIndex(line, -1))
		}
	}
	return n
}

func TestLeftoverMarkup(t *testing.T) {
	for name, files := range map[string][]string{
		"benchmark": {benchmarkDump},
		"recent":    {"enwiki-2021-export.xml.bz2", "enwiki-2022-cut-short.xml.bz2"},
		"older":     {"enwiki-2012-schema-0.6.xml.gz", "enwiki-2016-head.xml.bz2", "simplewiki-2019-head.xml", latgalianDump},
	} {
		t.Run(name, func(t *testing.T) {
			var words, bits int
			for _, file := range files {
				for _, text := range readDump(t, file).prose(t) {
					words += len(bytes.Fields(text))
					bits += countLeftovers(text)
				}
			}
			rate := 1e6 * float64(bits) / float64(words)
			t.Logf("%d bits of markup in %d words: %.1f a million", bits, words, rate)
			if !(rate <= 20) {
				t.Error("want at most 20 a million")
			}
		})
	}
}

func TestLocalNamespaces(t *testing.T) {
	local := regexp.MustCompile(`(?i)(fails|kategoreja):\S`)
	d := readDump(t, latgalianDump)
	prose, links := d.prose(t), 0
	for _, a := range d.articles {
		links += len(local.FindAllIndex(a.Text, -1))
		if left := local.Find(prose[a.Title]); left != nil {
			t.Errorf("%s: %q is left", a.Title, left)
		}
	}
	if links == 0 {
		t.Error("the dump has no links to test")
	}
}

func BenchmarkAppendProse(b *testing.B) {
	d := readDump(b, benchmarkDump)
	c := wikitext.NewConverter(d.site)
	var size int64
	for _, a := range d.articles {
		size += int64(len(a.Text))
	}
	b.SetBytes(size)
	b.ReportAllocs()
	var prose []byte
	convertAll := func() {
		for _, a := range d.articles {
			var err error
			if prose, err = c.AppendProse(prose[:0], a.Text); err != nil {
				b.Fatal(err)
			}
		}
	}
	convertAll() // grows the buffers
	for b.Loop() {
		convertAll()
	}
}
