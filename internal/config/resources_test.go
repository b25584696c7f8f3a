package config

import (
	"slices"
	"strings"
	"testing"
)

func TestResources(t *testing.T) {
	c, err := load(t, t.TempDir(), simple+`
[frequencies]
a = "a.txt"
b = { path = "b.tsv", tf = "count", df = "channels" }
[lexicons]
c = { path = "c.csv", encoding = "latin1", rating = "age" }
[resources]
wordnet = "dict"
vectors = { path = "v.txt" }`)
	if err != nil {
		t.Fatal(err)
	}
	var keys []string
	for key, inputs := range c.Inputs() {
		keys = append(keys, key+"="+inputs[0].Path)
	}
	want := []string{"frequencies.a=a.txt", "frequencies.b=b.tsv", "lexicons.c=c.csv", "resources.wordnet=dict", "resources.vectors=v.txt"}
	if !slices.Equal(keys[1:], want) || c.Frequencies["b"].DF != "channels" || c.Lexicons["c"].Rating != "age" || c.Lexicons["c"].Encoding != "latin1" {
		t.Errorf("read %+v", c)
	}
}

func TestNoLevelsDifferFromUnstatedOnes(t *testing.T) {
	for text, stated := range map[string]bool{"": false, "levels = []": true} {
		if c, err := load(t, t.TempDir(), simple+"[cwi]\ntrain = ['a']\n"+text); err != nil || (c.CWI.Levels != nil) != stated {
			t.Errorf("%q: read %+v, %v", text, c, err)
		}
	}
}

func TestResourceFaults(t *testing.T) {
	for text, want := range map[string]string{
		"[frequencies]\n'../a' = 'a'":              `frequencies: the name "../a" must be`,
		"[lexicons]\nAux = 'a'":                    "on Windows",
		"[lexicons]\na = 'a'\nA = 'b'":             "differ only in case",
		"[lexicons]\na = { path = 'a', tf = 'n' }": `unknown key "tf"`,
		"[frequencies]\na = {path = 'a', tf = 2}":  "takes a string in quotes",
		"[resources]\nglove = 'a'":                 `unknown key "glove"`,
		"[resources]\nvectors = ['a']":             "resources.vectors takes a path in quotes, or a table",
	} {
		if _, err := load(t, t.TempDir(), simple+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error is %v, want %q", text, err, want)
		}
	}
}
