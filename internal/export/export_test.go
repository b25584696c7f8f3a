package export_test

import (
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
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/sample"
	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/store"
)

var bundleFlag = flag.String("bundle", "", "check the exports of this bundle, in place of a small one")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// realBundle returns the bundle of -bundle, or one of some real articles.
func realBundle(t *testing.T) bundle.Source {
	t.Helper()
	dir := *bundleFlag
	if dir == "" {
		work := t.TempDir()
		check(t, os.CopyFS(work, sample.Files()))
		path := filepath.Join(work, "real.toml")
		check(t, os.WriteFile(path, fmt.Appendf(nil, "corpora.simple.files = [%q]\ncwi = {train = ['cwi-train.tsv'], study = false}\nranker = {train = ['ranker-train.tsv'], study = false}",
			testenv.Data(t, "dumps/enwiki-2016-head.xml.bz2")), 0o666))
		dir = filepath.Join(work, "bundle")
		check(t, build.Run(t.Context(), path, dir, build.Options{Workers: 2, Memory: 1 << 30, NoCache: true, Report: progress.New(io.Discard, true)}))
	}
	b, err := bundle.Open(dir)
	check(t, err)
	t.Cleanup(func() { b.Close() })
	return b.Source()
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
