package stats

import (
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
)

func TestDumpsOf(t *testing.T) {
	for names, want := range map[string]string{
		"in/simplewiki-20210401-pages-articles.xml.bz2":                     "simplewiki 2021-04-01",
		"enwiki-2026-12-01-p1p9.xml.bz2 enwiki-2026-12-01-p10p99.xml.bz2":   "enwiki 2026-12-01",
		"zh_min_nanwiki_content-20261206-00000.json.bz2":                    "zh_min_nanwiki 2026-12-06",
		"enwiktionary-20150224.xml notes.txt DEWIKI-20200101-pages.xml":     "dewiki 2020-01-01, enwiktionary 2015-02-24",
		"simplewiki-latest-pages.xml enwiki-2015-0.txt enwiki-20211340.xml": "",
		"diary-20210401.txt enwiki-202104011.txt -":                         "",
	} {
		var files []ingest.Source
		for name := range strings.FieldsSeq(names) {
			files = append(files, ingest.Source{Path: name})
		}
		if got := strings.Join(dumpsOf(files), ", "); got != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}
