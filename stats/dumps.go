package stats

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lexmill/lexmill/ingest"
)

// dumpName matches how Wikimedia names the files of a dump, whose contents do not
// state its date: simplewiki-20210401-…, enwiki-2026-12-01-…, enwiki_content-20261206-….
var dumpName = regexp.MustCompile(`^([a-z_]*wik[a-z]+)(?:_content|_general)?-(\d{4})-?(\d\d)-?(\d\d)(?:\D|$)`)

// dumpsOf returns the dumps that some files are named after, as in store.Info.
func dumpsOf(files []ingest.Source) (dumps []string) {
	for _, f := range files {
		if m := dumpName.FindStringSubmatch(strings.ToLower(filepath.Base(f.Path))); m != nil {
			date := strings.Join(m[2:], "-")
			if _, err := time.Parse(time.DateOnly, date); err == nil {
				dumps = append(dumps, m[1]+" "+date)
			}
		}
	}
	return union(dumps, nil)
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
