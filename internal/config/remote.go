package config

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/ingest/fetch"
)

// Query returns what a corpus with a wiki asks for. One with files has at most a Date.
func (c Corpus) Query() fetch.Query {
	q := fetch.Query{Wiki: c.Wiki, Source: c.Source, Mirror: c.Mirror}
	if c.Date != nil {
		q.Date = fmt.Sprint(c.Date)
	}
	return q
}

func (c Corpus) checkOrigin() error {
	switch {
	case c.Wiki != "" && len(c.Files) > 0:
		return errors.New("it has both files and wiki; give each a corpus of its own")
	case c.Wiki != "":
		return c.Query().Check()
	case c.Source != "" || c.Mirror != "":
		return errors.New(`source and mirror need a wiki, such as wiki = "simplewiki"`)
	case len(c.Files) == 0:
		return errors.New(`files is missing or empty, and there is no wiki`)
	case c.Date != nil:
		return ingest.CheckDate(c.Query().Date)
	}
	return nil
}

// Remote returns the file that an input with a URL names.
func (in Input) Remote() fetch.File { return fetch.File{URL: in.URL, SHA256: in.SHA256} }

func (in Input) checkOrigin() error {
	switch {
	case in.URL != "" && in.Path != "":
		return fmt.Errorf("an input has both a path and the url %s", in.URL)
	case in.URL != "":
		return in.Remote().Check()
	case fetch.CheckURL(in.Path) == nil:
		return fmt.Errorf(`an address is not a path: write { url = %q, sha256 = "…" }`, in.Path)
	}
	return nil
}

func (c *Config) checkInputs() error {
	for key, inputs := range c.Inputs() {
		for _, in := range inputs {
			if err := in.checkOrigin(); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	return nil
}

// SetDump gives a corpus the date and the files of the dump that was downloaded for it.
func (c *Config) SetDump(name, date string, files []fetch.File) {
	corpus := c.Corpora[name]
	corpus.Date, corpus.Files = date, nil
	for _, f := range files {
		corpus.Files = append(corpus.Files, Input{URL: f.URL, SHA256: f.SHA256, Credit: wikiCredit})
	}
	c.Corpora[name] = corpus
	c.SetDownloaded(files)
}

const wikiCredit = "The wiki's contributors, under its licence (for Wikipedia, CC BY-SA)"

// SetDownloaded tells Resolve where the copies of remote files are.
func (c *Config) SetDownloaded(files []fetch.File) { c.downloaded = append(c.downloaded, files...) }

func (c *Config) resolveRemote(in Input) (Input, error) {
	for _, f := range c.downloaded {
		if f.URL == in.URL && strings.EqualFold(f.SHA256, in.SHA256) {
			in.Path, in.SHA256, in.Verified = f.Path, f.SHA256, true
			return in, nil
		}
	}
	return in, fmt.Errorf("%s has not been downloaded", in.URL)
}

// downloadName returns a name for a downloaded file that does not depend on where
// the cache is: its own, or its address if another download shares that.
func (c *Config) downloadName(path string) (string, bool) {
	i := slices.IndexFunc(c.downloaded, func(f fetch.File) bool { return f.Path == path })
	if i < 0 {
		return "", false
	}
	name := filepath.Base(path)
	if slices.ContainsFunc(c.downloaded, func(f fetch.File) bool { return f.Path != path && filepath.Base(f.Path) == name }) {
		name = c.downloaded[i].URL
	}
	return name, true
}

// Name returns what the configuration calls an input.
func (in Input) Name() string { return cmp.Or(in.URL, in.Path) }
