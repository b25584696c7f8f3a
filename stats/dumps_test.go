package stats

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
)

func TestDumpsOf(t *testing.T) {
	for _, c := range []struct{ names, stated, dumps, date string }{
		{"in/simplewiki-20210401-pages-articles.xml.bz2", "", "simplewiki 2021-04-01", "2021-04-01"},
		{"enwiki-2026-12-01-p1p9.xml.bz2 enwiki-2026-12-01-p10p99.xml.bz2", "", "enwiki 2026-12-01", "2026-12-01"},
		{"zh_min_nanwiki_content-20261206-00000.json.bz2", "", "zh_min_nanwiki 2026-12-06", "2026-12-06"},
		{"DEWIKI-20200101-pages.xml notes.txt enwiktionary-20150224.xml", "", "dewiki 2020-01-01, enwiktionary 2015-02-24", "2020-01-01"},
		{"simplewiki-latest-pages.xml enwiki-2015-0.txt frwiki-20211340.xml", "", "enwiki, frwiki, simplewiki", ""},
		{"simplewiki-latest-pages.xml", "20261201", "simplewiki", "2026-12-01"},
		{"enwiki-20210401.xml", "2020-01-01", "enwiki 2021-04-01", "2020-01-01"},
		{"diary-20210401.txt enwiki-202104011.txt mywiki-notes.txt -", "", "", ""},
	} {
		var files []ingest.Source
		for name := range strings.FieldsSeq(c.names) {
			files = append(files, ingest.Source{Path: name})
		}
		if dumps, date := dumpsOf(files, c.stated); strings.Join(dumps, ", ") != c.dumps || date != c.date {
			t.Errorf("%+v: got %q and %q", c, dumps, date)
		}
	}
}

func TestAnAmbiguousDateIsRefused(t *testing.T) {
	job := Job{Store: filepath.Join(t.TempDir(), "stats.db"), Corpus: "c", Date: "01/12/2026"}
	if _, err := Count(t.Context(), job); err == nil || !strings.Contains(err.Error(), "not a date") {
		t.Errorf("got %v", err)
	}
}
