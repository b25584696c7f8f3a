package config

import (
	"encoding/json"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest/fetch"
	"github.com/lexmill/lexmill/train"
)

func TestDefaultParses(t *testing.T) {
	c, err := Load("", nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Corpora) != 1 || c.Corpora[train.SimpleCorpus].Query() != (fetch.Query{Wiki: "simplewiki"}) || len(c.Ranker.Test) != 2 || c.Refresh != defaultRefresh() {
		t.Errorf("read %+v", c)
	}
	if r := c.Resources; r.WordNet == nil || r.Vectors == nil || len(c.Frequencies) != 2 || len(c.CWI.Levels) != 2 || c.CWI.Study || c.Ranker.Study {
		t.Errorf("the default needs every resource, and no study: %+v", c)
	}
	for key, inputs := range c.Inputs() {
		for _, in := range inputs {
			if in.URL == "" {
				t.Errorf("%s needs the local file %s", key, in.Path)
			}
		}
	}
}

func TestDefaultParsesWithEveryExample(t *testing.T) {
	text := regexp.MustCompile(`(?m)^#(\S)`).ReplaceAllString(Default, "$1")
	if missed := regexp.MustCompile(`(?m)^#\s*(\[|\w+ = ).*`).FindString(text); missed != "" {
		t.Errorf("%q is still a comment", missed)
	}
	c, err := load(t, t.TempDir(), text)
	if err != nil {
		t.Fatal(err)
	}
	if c.Corpora[train.NormalCorpus].Wiki != "enwiki" || c.Corpora[train.SimpleCorpus].Source != fetch.Legacy || len(maps.Collect(c.Only("frequencies", "lexicons", "resources").Inputs())) != 8 {
		t.Errorf("read %+v", c)
	}
}

const wiki = "[corpora.simple]\nwiki = 'simplewiki'\n"

func TestDateAsTyped(t *testing.T) {
	for _, date := range []string{"'2026-12-01'", "2026-12-01", "20261201", "'20261201'"} {
		c, err := load(t, t.TempDir(), wiki+"date = "+date)
		if err != nil || c.Corpora["simple"].Query().Date != strings.Trim(date, "'") {
			t.Errorf("%s: %+v, %v", date, c, err)
		}
	}
}

func TestRemoteFaults(t *testing.T) {
	const train = simple + "[cwi]\ntrain = "
	for text, want := range map[string]string{
		wiki + "files = ['a']":                                  "both files and wiki",
		wiki + "date = '1 December'":                            "not a date such as",
		wiki + "source = 'cirrus'":                              `unknown source "cirrus"`,
		wiki + "mirror = 'example.org'":                         "begins with https://",
		wiki + "mirror = 'https://a:b@example.org'":             "a:xxxxx@example.org holds credentials",
		simple + "source = 'legacy'":                            "need a wiki",
		simple + "date = 'latest'":                              "not a date",
		"[corpora.simple]\nwiki = '../enwiki'":                  "not a wiki's database name",
		"[corpora.simple]\nwiki = 'simple'":                     "such as simplewiki",
		train + "[{url = 'https://example.org/a'}]":             "cwi.train: https://example.org/a needs a sha256",
		train + "[{url = 'file:///a'}]":                         "begins with https://",
		train + "[{url = 'https://example.org/a', path = 'a'}]": "both a path and the url",
		train + "['https://example.org/a']":                     "an address is not a path",
		train + "[{path = 'a', verified = true}]":               `unknown key "verified"`,
		train + "[{path = 'a', - = true}]":                      `unknown key "-"`,
	} {
		if _, err := load(t, t.TempDir(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error is %v, want %q", text, err, want)
		}
	}
}

func TestResolveDownloads(t *testing.T) {
	c, err := load(t, t.TempDir(), wiki)
	if err != nil {
		t.Fatal(err)
	}
	files := []fetch.File{
		{URL: "https://example.org/1/a", SHA256: "aa", Path: "/cache/aa/a"},
		{URL: "https://example.org/2/a", SHA256: "bb", Path: "/cache/bb/a"},
		{URL: "https://example.org/c", SHA256: "cc", Path: "/cache/cc/c"},
	}
	if _, err := c.Resolve("k", []Input{{URL: files[0].URL, SHA256: "aa"}}); err == nil {
		t.Error("resolved what was never downloaded")
	}
	c.SetDump("simple", "2026-12-01", files)
	found, err := c.Resolve("k", c.Corpora["simple"].Files)
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range []string{files[0].URL, files[1].URL, "c"} {
		if in := found[i]; !in.Verified || in.Path != files[i].Path || in.SHA256 != files[i].SHA256 || c.Relative(in.Path) != name {
			t.Errorf("%+v is called %s", in, c.Relative(in.Path))
		}
	}
	if text, _ := json.Marshal(c); !strings.Contains(string(text), `"date":"2026-12-01"`) || strings.Contains(string(text), "/cache") {
		t.Errorf("a manifest would have %s", text)
	}
}
