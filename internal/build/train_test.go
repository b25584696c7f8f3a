package build

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/sample"
	"github.com/lexmill/lexmill/internal/testenv"
)

// Whatever vectors were trained before, the rankers get ones that left out their gold sentences.
func TestEarlierVectorsDoNotLeak(t *testing.T) {
	testenv.Long(t)
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", sample.Files()))
	const corpus = "corpora.simple.files = ['simple.xml', 'gold.txt']\n"
	for name, text := range map[string]string{
		"gold.txt":  "The old people of the small town made a very large house near the river .\n",
		"more.tsv":  "The old people of the small town made a very large house near the river .\tlarge\t10\t1:big\n",
		"none.toml": corpus,
		"some.toml": corpus + "ranker.train = ['ranker-train.tsv']",
		"all.toml":  corpus + "ranker.train = ['ranker-train.tsv', 'more.tsv']",
	} {
		must(t, os.WriteFile(name, []byte(text), 0o666))
	}
	opts := Options{Workers: 1, Memory: 256 << 20, NoCache: true, Report: progress.New(io.Discard, true)}
	vectorsOf := func(dir string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, bundle.TrainedVectorsFile))
		must(t, err)
		return data
	}
	for built, vectors := range map[string]string{"none.toml": "none.toml", "all.toml": "some.toml"} {
		dir := "from-" + built
		must(t, Run(t.Context(), built, dir, opts))
		must(t, Train(t.Context(), "vectors", vectors, dir, opts))
		leaking := vectorsOf(dir)
		must(t, Train(t.Context(), "dssm", "all.toml", dir, opts))
		if bytes.Equal(vectorsOf(dir), leaking) {
			t.Errorf("built by %s, it keeps the vectors of %s", built, vectors)
		}
	}
}
