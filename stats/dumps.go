package stats

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/dumpdate"
)

// dumpName matches how Wikimedia names the files of a dump, whose contents do not
// state its date: simplewiki-20210401-…, enwiki-2026-12-01-…, enwiki_content-20261206-….
// It also matches enwiki-latest-… and enwiki-2015-…, which tell only the wiki.
var dumpName = regexp.MustCompile(`^([a-z_]*wik[a-z]+)(?:_content|_general)?-(latest|\d{4}(?:-\d\d-\d\d|\d{4})?)(?:\D|$)`)

// dumpsOf returns the dumps that some files are named after, and the corpus's date,
// as in store.Info. stated is the Job's Date.
func dumpsOf(files []ingest.Source, stated string) (dumps []string, date string) {
	for _, f := range files {
		if m := dumpName.FindStringSubmatch(strings.ToLower(filepath.Base(f.Path))); m != nil {
			named := day(m[2])
			dumps, date = append(dumps, strings.TrimSpace(m[1]+" "+named)), max(date, named)
		}
	}
	return union(dumps, nil), cmp.Or(day(stated), date)
}

// day returns a date as 2026-12-01, or "" for what is not one.
func day(s string) string {
	date, err := dumpdate.Parse(s)
	if err != nil {
		return ""
	}
	return date.Format(time.DateOnly)
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
