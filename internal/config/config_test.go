package config

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func load(t *testing.T, dir, text string) (*Config, error) {
	t.Helper()
	path := filepath.Join(dir, "c.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(path, func(msg string) { t.Error(msg) })
}

const simple = "[corpora.simple]\nfiles = ['a']\n"

func TestBothFormsOfInput(t *testing.T) {
	c, err := load(t, t.TempDir(), "\uFEFF[corpora.simple]\r\nfiles = ['a', { path = 'b', encoding = 'latin1' }]\r\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := c.Corpora["simple"].Files, []Input{{Path: "a"}, {Path: "b", Encoding: "latin1"}}; !reflect.DeepEqual(got, want) || c.Seed != 1 {
		t.Errorf("files are %+v, and the seed is %d", got, c.Seed)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                                         "c.toml: no corpus",
		"sede = 1\n" + simple:                      "c.toml:1:1: unknown key \"sede\"",
		simple + "ngram = 3":                       "c.toml:3:1: unknown key \"ngram\"",
		simple + "[cwi]\ntrain = [{pth='a'}]":      "c.toml:4:11: unknown key \"pth\"",
		simple + "ngrams = '3'":                    "c.toml:3:10: corpora.simple.ngrams takes a whole number, not this string",
		simple + "ngrams = 9":                      "c.toml: corpora.simple: ngrams must be from 0 to 5",
		simple + "format = 'csv'":                  `unknown format "csv"`,
		simple + "encoding = 'klingon'":            `unknown encoding "klingon"`,
		simple + "[ranker]\ntest = ['a']":          "ranker.train is missing",
		simple + simple:                            "c.toml:3:",
		"[corpora.simple]\nfiles = 'a'":            "c.toml:2:9: corpora.simple.files takes a list",
		"[corpora.simple]\nfiles = ['a'":           "c.toml:2:",
		"[corpora.'a b']\nfiles = ['a']":           `corpus name "a b"`,
		simple + "[corpora.Simple]\nfiles = ['a']": `"Simple" and "simple" differ only in case`,
		"[corpora.en]\nfiles = ['a']\n[cwi]":       "needs a corpus named simple",
	} {
		if _, err := load(t, t.TempDir(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error is %v, want %q", text, err, want)
		}
	}
}

func TestResolve(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data [2026]")
	for _, name := range []string{"a1", "a2", ".hidden", "b[1]"} {
		if err := os.MkdirAll(filepath.Join(dir, name), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	c, err := load(t, dir, simple)
	if err != nil {
		t.Fatal(err)
	}
	for pattern, want := range map[string]string{"a?": "a1 a2", "b[1]": "b[1]", "*": "a1 a2 b[1] c.toml", "z*": "", "z": ""} {
		found, err := c.Resolve("files", []Input{{Path: pattern}})
		var names []string
		for _, in := range found {
			names = append(names, c.Relative(in.Path))
		}
		if got := strings.Join(names, " "); got != want || (err != nil) != (want == "") {
			t.Errorf("%s matches %q, %v; want %q", pattern, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(withExports(withModels, "what='counts', corpus='en', ngrams=3", "what='vectors', out='v.vec'"))
	f.Add("[corpora.simple]\nwiki='simplewiki'\ndate=2021-04-01\n[lexicons]\na={path='a', rating='2'}\n[refresh]\nkeep=2")
	f.Fuzz(func(t *testing.T, text string) {
		c, err := parse("f", []byte(text))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Errorf("%q does not name the file", err)
			}
			return
		}
		if _, err := json.Marshal(c); err != nil { // as the manifest must
			t.Error(err)
		}
	})
}
