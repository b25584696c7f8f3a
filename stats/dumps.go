package stats

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/repeats"
)

// dumpsOf returns the dumps that some files are named after, and the corpus's date,
// as in store.Info. stated is the Job's Date.
func dumpsOf(files []ingest.Source, stated string) (dumps []string, date string) {
	for _, f := range files {
		if n, ok := repeats.ParseName(f.Path); ok {
			dumps, date = append(dumps, strings.TrimSpace(n.Wiki+" "+n.Date)), max(date, n.Date)
		}
	}
	return union(dumps, nil), cmp.Or(day(stated), date)
}

// day returns a date as 2026-12-01, or "" for what is not one.
func day(s string) string {
	date, err := ingest.ParseDate(s)
	if err != nil {
		return ""
	}
	return date.Format(time.DateOnly)
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
