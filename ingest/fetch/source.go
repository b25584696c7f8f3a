package fetch

import (
	"fmt"
	"strings"
	"time"
)

// The sources of dumps.
const (
	Export = "export" // the monthly content export
	Legacy = "legacy" // the older XML dumps
)

// A source is where one kind of dump is kept, and how it is listed.
type source struct {
	name    string
	title   string // for messages
	root    string // the folder of the wikis
	layout  string // of a date in a folder's name
	files   string // the folder of the files, under a date's
	listing string // in that folder
	parse   func([]byte) ([]entry, error)
	days    []int // of the month on which dumps begin, latest first
}

var (
	exportSource = source{Export, "content export", "other/mediawiki_content_current/", time.DateOnly, "xml/bzip2/", "SHA256SUMS", parseSums, []int{1}}
	legacySource = source{Legacy, "legacy dumps", "", "20060102", "", "dumpstatus.json", parseStatus, []int{20, 1}}
)

func sourceNamed(name string) (source, error) {
	switch strings.ToLower(name) {
	case "", Export:
		return exportSource, nil
	case Legacy:
		return legacySource, nil
	}
	return source{}, fmt.Errorf("unknown source %q: use %s or %s", name, Export, Legacy)
}

// home returns the address of the folder that has a wiki's dates.
func (s source) home(mirror, wiki string) string { return join(mirror, s.root+wiki+"/") }

// folder returns the address of the files of one date.
func (s source) folder(home string, date time.Time) string {
	return home + date.Format(s.layout) + "/" + s.files
}

// usualDates returns the days of the last four months on which dumps begin, newest first.
func (s source) usualDates() (dates []time.Time) {
	year, month, _ := time.Now().UTC().Date()
	for back := range time.Month(4) {
		for _, day := range s.days {
			dates = append(dates, time.Date(year, month-back, day, 0, 0, 0, 0, time.UTC))
		}
	}
	return dates
}
