package export_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/internal/build"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats"
)

func must[T any](v T, err error) T {
	succeed(err)
	return v
}

func succeed(err error) {
	if err != nil {
		panic(err)
	}
}

func openBundle(t *testing.T) *bundle.Bundle {
	t.Helper()
	dir := *bundleFlag
	if dir == "" {
		dir = buildSlice(t)
	}
	b := must(bundle.Open(dir))
	t.Cleanup(func() { b.Close() })
	return b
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
		succeed(scanner.Err())
		path := filepath.Join(dir, filepath.Base(name)+".head")
		succeed(os.WriteFile(path, text, 0o666))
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
	succeed(os.WriteFile(path, config, 0o666))
	succeed(build.Run(t.Context(), path, out, build.Options{Workers: 2, Memory: stats.DefaultMemory, Report: progress.New(io.Discard, true), NoCache: true}))
	return out
}

// exported returns a function that writes one of the bundle's exports.
func exported(t *testing.T, b *bundle.Bundle, spec export.Spec) func(io.Writer) error {
	check(t, spec.Settle(export.Flag))
	return func(w io.Writer) error {
		_, err := export.Write(t.Context(), w, b.Source(), spec)
		return err
	}
}

// A consumer is a script in testdata that runs an exported model.
type consumer struct {
	script  string
	modules []string
}

var (
	onnxRuntime = consumer{"run_onnx.py", []string{"onnx", "onnxruntime"}}
	numPy       = consumer{"run_weights.py", []string{"numpy", "safetensors"}}
)

// agrees checks that the consumer gives every record's outputs, with numbers within
// 1e-5 and the very same labels. It returns the metadata that the consumer saw.
func (c consumer) agrees(t *testing.T, write func(io.Writer) error, records []export.Record) (metadata map[string]string) {
	t.Helper()
	var model, again, lines, stderr bytes.Buffer
	succeed(write(&model))
	succeed(write(&again))
	if !bytes.Equal(model.Bytes(), again.Bytes()) {
		t.Error("two exports of one model differ")
	}
	path := filepath.Join(t.TempDir(), "model")
	succeed(os.WriteFile(path, model.Bytes(), 0o666))
	for _, r := range records {
		succeed(json.NewEncoder(&lines).Encode(r))
	}
	cmd := exec.CommandContext(t.Context(), testenv.Python(t, c.modules...), filepath.Join("testdata", c.script), path)
	cmd.Stdin, cmd.Stderr, cmd.Env = &lines, &stderr, append(os.Environ(), "OMP_NUM_THREADS=1")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", c.script, err, &stderr)
	}
	answers := json.NewDecoder(bytes.NewReader(out))
	succeed(answers.Decode(&metadata))
	largest, scores := map[string]float64{}, 0
	for _, r := range records {
		var got, want map[string][]any
		succeed(answers.Decode(&got))
		succeed(json.Unmarshal(must(json.Marshal(r.Outputs)), &want))
		for name, values := range want {
			if len(got) != len(want) || !slices.EqualFunc(got[name], values, func(a, b any) bool {
				x, isNumber := a.(float64)
				if !isNumber {
					return a == b
				}
				difference := math.Abs(x - b.(float64))
				largest[name], scores = max(largest[name], difference), scores+1
				return difference <= 1e-5
			}) {
				t.Fatalf("%s of %q: got %v, want %v", name, r.Word, got, want)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(largest)) {
		t.Logf("%s: %s differs by at most %.1e, in %d runs of %d scores in all", c.script, name, largest[name], len(records), scores/len(largest))
	}
	return metadata
}
