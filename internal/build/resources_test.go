package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/sample"
)

func TestResourcesTravelInTheBundle(t *testing.T) {
	dir, out := t.TempDir(), filepath.Join(t.TempDir(), "bundle")
	if err := os.CopyFS(dir, sample.Files()); err != nil {
		t.Fatal(err)
	}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var log strings.Builder
	configure := func(resources string) (string, Options) {
		write("c.toml", "[corpora.simple]\nfiles = ['simple.xml']\n[ranker]\ntrain = ['ranker-train.tsv']\n"+resources)
		log.Reset()
		return filepath.Join(dir, "c.toml"), Options{Workers: 1, Memory: 256 << 20, Report: progress.New(&log, false)}
	}
	write("spoken.csv", "word,uses,films\ncat,9,3\nyak,4,1\n")
	write("moved.csv", "word,uses,films\ncat,9,3\nyak,4,1\n")
	write("other.csv", "word,uses,films\ncat,8,3\nyak,4,1\n")
	write("ogden.txt", "cat\n")
	write("v.txt", "cat 1 0\nyak 0 1\n")
	const (
		spoken = "[frequencies]\nspoken = { path = 'spoken.csv', tf = 'uses', df = 'films' }\n"
		others = "[lexicons]\nbasic = 'ogden.txt'\n[resources]\nvectors = 'v.txt'\n"
	)

	path, opts := configure("[frequencies]\nspoken = 'spoken.csv'")
	if err := Run(t.Context(), path, out, opts); err == nil || !strings.Contains(err.Error(), "spoken.csv:1: ") || log.Len() > 0 {
		t.Fatalf("an ambiguous list gives %v, after %q", err, &log)
	}
	path, opts = configure(spoken + others)
	if err := Run(t.Context(), path, out, opts); err != nil || !strings.Contains(log.String(), "WordNet, aligned pairs; features") || strings.Contains(log.String(), "differ") {
		t.Fatalf("%v\n%s", err, &log)
	}

	for resources, want := range map[string]string{
		strings.Replace(spoken, "spoken.csv", "moved.csv", 1) + others: "",
		strings.Replace(spoken, "spoken.csv", "other.csv", 1) + others: "frequencies.spoken",
		strings.Replace(spoken, ", df = 'films'", "", 1) + others:      "frequencies.spoken",
		spoken + "[resources]\nwordnet = 'dict'":                       "lexicons.basic, resources.vectors, resources.wordnet",
	} {
		path, opts = configure(resources)
		err := Train(t.Context(), "dssm", path, out, opts)
		_, got, _ := strings.Cut(log.String(), "differ in ")
		if got, _, _ = strings.Cut(got, ";"); err != nil || got != want {
			t.Errorf("%q: %v, and warned of %q; want %q", resources, err, got, want)
		}
	}

	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	b, err := bundle.Open(out)
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	set, err := b.Resources()
	if err != nil {
		t.Fatal(err)
	}
	if set.Frequencies["spoken"].Word("Cat").DF != 3 || !set.Lexicons["basic"].Has("cat") || set.Vectors.Len() != 2 || set.WordNet != nil || set.Corpora["simple"] == nil {
		t.Errorf("the bundle has %+v", set)
	}
	if err := os.Truncate(filepath.Join(out, bundle.ResourceFile("resources.vectors")), 50); err != nil {
		t.Fatal(err)
	}
	reopened, err := bundle.Open(out)
	if err != nil {
		t.Fatal(err)
	}
	defer reopened.Close()
	if _, err := reopened.Resources(); err == nil || !strings.Contains(err.Error(), "vectors.bin: the file is damaged") {
		t.Errorf("a cut file gives %v", err)
	}
}
