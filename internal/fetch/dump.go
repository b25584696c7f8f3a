package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/lexmill/lexmill/internal/dumpdate"
)

// The sources of dumps.
const (
	Export = "export" // the monthly content export
	Legacy = "legacy" // the older XML dumps
)

// A source is where one kind of dump is kept, and how it is listed.
type source struct {
	name    string
	root    string // the folder of the wikis
	layout  string // of a date in a folder's name
	files   string // the folder of the files, under a date's
	listing string // in that folder
	parse   func([]byte) ([]entry, error)
	days    []int // of the month on which dumps begin, latest first
}

func sourceNamed(name string) (source, error) {
	switch strings.ToLower(name) {
	case "", Export:
		return source{Export, "other/mediawiki_content_current/", time.DateOnly, "xml/bzip2/", "SHA256SUMS", parseSums, []int{1}}, nil
	case Legacy:
		return source{Legacy, "", "20060102", "", "dumpstatus.json", parseStatus, []int{20, 1}}, nil
	}
	return source{}, fmt.Errorf("unknown source %q: use %s or %s", name, Export, Legacy)
}

// A Query asks for a dump.
type Query struct {
	Wiki   string // its database name, such as simplewiki
	Date   string // such as 2026-12-01 or 20261201; empty or "latest" for the newest that is complete
	Source string // Export, which is the default, or Legacy
	Mirror string // overrides the client's
}

var wikiName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,40}wik[a-z]{1,10}$`)

// Check reports whether the query is well formed.
func (q Query) Check() error {
	_, _, err := q.parse()
	return err
}

func (q Query) parse() (src source, date time.Time, err error) {
	if !wikiName.MatchString(q.Wiki) {
		return src, date, fmt.Errorf("%q is not a wiki's database name, such as simplewiki, enwiki or frwiktionary", q.Wiki)
	}
	if q.Date != "" && !strings.EqualFold(q.Date, "latest") {
		if date, err = dumpdate.Parse(q.Date); err != nil {
			return src, date, err
		}
	}
	src, err = sourceNamed(q.Source)
	return src, date, cmp.Or(err, CheckURL(cmp.Or(q.Mirror, wikimedia)))
}

// A Dump is a complete dump, which a Client has found.
type Dump struct {
	Wiki string
	Date string // as 2026-12-01, whatever the source

	url, dir string // of its files
	entries  []entry
	pinned   bool // it was asked for by date
}

// maxDates bounds the search for a complete dump.
const maxDates = 12

// Find returns the dump that a query asks for. One that is asked for by date and
// is in the cache needs no request, so it outlives the server's copy.
func (c *Client) Find(ctx context.Context, q Query) (*Dump, error) {
	src, date, err := q.parse()
	if err != nil {
		return nil, err
	}
	home := join(cmp.Or(q.Mirror, c.opts.Mirror), src.root+q.Wiki+"/")
	shelf := filepath.Join(c.opts.Cache, "dumps", q.Wiki, src.name)
	dump := func(t time.Time) *Dump {
		day := t.Format(time.DateOnly)
		return &Dump{Wiki: q.Wiki, Date: day, url: home + t.Format(src.layout) + "/" + src.files, dir: filepath.Join(shelf, day), pinned: !date.IsZero()}
	}
	dates := []time.Time{date}
	if date.IsZero() {
		if dates, err = c.dates(ctx, home, src); err != nil {
			if cached := newestComplete(shelf); !cached.IsZero() && errors.Is(err, ErrUnreachable) {
				err = fmt.Errorf("%w\nthe dump of %s is in the cache, and needs no network if asked for by date", err, cached.Format(time.DateOnly))
			}
			return nil, err
		}
	} else if d := dump(date); d.recall() {
		return d, nil
	}
	for _, t := range dates[:min(len(dates), maxDates)] {
		d := dump(t)
		text, err := c.web.listing(ctx, d.url+src.listing)
		if isStatus(err, http.StatusNotFound, http.StatusGone) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if d.entries, err = src.parse(text); err != nil {
			return nil, fmt.Errorf("%s: %w", d.url+src.listing, err)
		}
		if len(d.entries) == 0 {
			continue
		}
		// A mirror that lags, or is being synced, must not send a refresh back in time.
		if cached := newestComplete(shelf); date.IsZero() && cached.After(t) {
			if newer := dump(cached); newer.recall() {
				c.opts.Note(fmt.Sprintf("the newest dump at %s is of %s; using that of %s, which is in the cache", home, d.Date, newer.Date))
				return newer, nil
			}
		}
		return d, nil
	}
	if date.IsZero() {
		return nil, fmt.Errorf("%s has no complete dump: check the wiki's name, or try another source or mirror", home)
	}
	return nil, fmt.Errorf("%s has no complete dump of %s: dumps are deleted after some months, and without a date the newest is taken", home, date.Format(time.DateOnly))
}

// dates returns the dates that may have a dump, newest first. A mirror may have
// no index pages, and then the calendar must do.
func (c *Client) dates(ctx context.Context, home string, src source) ([]time.Time, error) {
	page, err := c.web.listing(ctx, home)
	if err != nil && !isStatus(err, http.StatusNotFound, http.StatusForbidden) {
		return nil, err
	}
	dates := parseIndex(page, src.layout)
	if len(dates) > 0 {
		return dates, nil
	}
	year, month, _ := time.Now().UTC().Date()
	for back := range time.Month(4) {
		for _, day := range src.days {
			dates = append(dates, time.Date(year, month-back, day, 0, 0, 0, 0, time.UTC))
		}
	}
	return dates, nil
}

// Download returns the files of a dump in the order of their pages, and downloads
// those that the cache lacks. Before it does, it deletes superseded dumps.
func (c *Client) Download(ctx context.Context, d *Dump) ([]File, error) {
	items := d.items()
	if !allVerified(items) || !d.recorded() {
		err := c.locked(ctx, func() error {
			if err := c.makeWay(d); err != nil {
				return err
			}
			if err := c.download(ctx, d.Wiki+" of "+d.Date, items); err != nil {
				return err
			}
			return d.record()
		})
		if err != nil {
			return nil, err
		}
	}
	files := make([]File, len(items))
	for i, it := range items {
		files[i] = File{it.url, it.sha256, it.path()}
	}
	return files, nil
}

func (d *Dump) items() []*item {
	items := make([]*item, len(d.entries))
	for i, e := range d.entries {
		items[i] = &item{entry: e, url: d.url + e.Name, dir: d.dir}
	}
	return items
}
