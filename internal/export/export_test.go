package export_test

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/build"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
)

var bundleFlag = flag.String("bundle", "", "check the exports of this bundle, in place of a small one")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must is check for a call that cannot fail unless the test is wrong.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// realBundle returns the bundle of -bundle, or one built from a slice of the real data.
func realBundle(t *testing.T) bundle.Source {
	t.Helper()
	dir := *bundleFlag
	if dir == "" {
		dir = buildSlice(t)
	}
	from, err := bundle.OpenSource(dir)
	check(t, err)
	t.Cleanup(func() { from.Close() })
	return from
}

func buildSlice(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	head := func(name string, lines int) string {
		f := must(input.Open(testenv.Data(t, name), input.Options{}))
		defer f.Close()
		var text []byte
		scanner := bufio.NewScanner(f)
		for scanner.Buffer(nil, 32<<20); lines > 0 && scanner.Scan(); lines-- {
			text = append(append(text, scanner.Bytes()...), '\n')
		}
		check(t, scanner.Err())
		path := filepath.Join(dir, filepath.Base(name)+".head")
		check(t, os.WriteFile(path, text, 0o666))
		return path
	}
	config := fmt.Appendf(nil, `
		corpora.simple.files = [%q]
		corpora.en.files = [%q]
		frequencies.subtitles = %q
		lexicons.ratings = %q
		resources.vectors = %q
		cwi.train = [%q]
		ranker.train = [%q]`,
		head("corpora/simplewiki-2021-0.jsonl.zst", 400), testenv.Data(t, "dumps/enwiki-2021-export.xml.bz2"),
		testenv.Data(t, "lists/opensubtitles-50k.txt"), head("lists/word-complexity-lexicon.tsv", 2000),
		head("lists/glove-100d-60k.txt.zst", 5000), testenv.Data(t, "gold/cwi-2016/cwi_training.txt.gz"),
		head("gold/simplification/NNSeval.txt", 40))
	path, out := filepath.Join(dir, "slice.toml"), filepath.Join(dir, "bundle")
	check(t, os.WriteFile(path, config, 0o666))
	check(t, build.Run(t.Context(), path, out, build.Options{Workers: 2, Memory: stats.DefaultMemory, Report: progress.New(io.Discard, true), NoCache: true}))
	return out
}

func openStore(t *testing.T, path string) bundle.Source {
	t.Helper()
	s, err := bundle.StoreSource(path)
	check(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func simple(t *testing.T, from bundle.Source) *store.Corpus {
	t.Helper()
	c, err := from.Store.Corpus("simple")
	check(t, err)
	return c
}

// write exports to a new file, with any metadata beside it, and returns its path.
func write(t *testing.T, from bundle.Source, spec export.Spec) string {
	t.Helper()
	check(t, spec.Settle(export.Flag))
	spec.Out = filepath.Join(t.TempDir(), spec.DefaultName())
	var result export.Result
	check(t, staging.Create(spec.Out, func(w io.Writer) (err error) {
		result, err = export.Write(t.Context(), w, from, spec)
		return err
	}))
	if name := spec.MetadataFile(); name != "" {
		check(t, staging.Create(name, result.WriteMetadata))
	}
	return spec.Out
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// run returns what a program prints.
func run(t *testing.T, stdin, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr, cmd.Env = strings.NewReader(stdin), &stderr, append(os.Environ(), "OMP_NUM_THREADS=1")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.3000s", program, err, &stderr)
	}
	return string(out)
}

func TestRealBundle(t *testing.T) {
	from := realBundle(t)
	for name, test := range map[string]func(*testing.T, bundle.Source){
		"counts in pyarrow": countsInPyArrow, "features in pyarrow": featuresInPyArrow,
		"vectors in gensim": vectorsInGensim, "language model in OpenGrm": modelInOpenGrm, "every kind": everyKind,
		"models on real rows": modelsOnRealRows,
	} {
		t.Run(name, func(t *testing.T) { test(t, from) })
	}
}

// Whatever the table of exports offers can be written, and always the same.
func everyKind(t *testing.T, from bundle.Source) {
	for _, kind := range export.Kinds() {
		seen := map[string]bool{"": true}
		for _, format := range kind.Formats {
			spec := export.Spec{What: kind.Name, Format: format}
			if kind.Takes("top") {
				spec.Corpus, spec.Top = "simple", 50
			}
			first := read(t, write(t, from, spec))
			if seen[first] || first != read(t, write(t, from, spec)) {
				t.Errorf("%s as %s is empty, or like another format, or differs from run to run", kind.Name, format)
			}
			seen[first] = true
		}
	}
}
