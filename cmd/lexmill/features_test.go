package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

// runIn runs a program in dir, and returns its output.
func runIn(t *testing.T, dir, stdin, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(stdin), &stderr
	cmd.Env = append(os.Environ(), "LEXMILL_CACHE="+filepath.Join(dir, ".cache"), "PYTHONUTF8=1")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	return strings.ReplaceAll(string(out), "\r\n", "\n")
}

// pythonExample returns a folder with the sample bundle, and a way to run an example there.
func pythonExample(t *testing.T, name string, modules ...string) (dir string, run func(args ...string) string) {
	t.Helper()
	python, dir := testenv.Python(t, modules...), t.TempDir()
	script, err := filepath.Abs(filepath.Join("..", "..", "examples", "python", name))
	if err != nil {
		t.Fatal(err)
	}
	runIn(t, dir, "", "lexmill", "build", "--sample", "--out", "bundle")
	return dir, func(args ...string) string { return runIn(t, dir, "", python, append([]string{script}, args...)...) }
}

func TestPythonSuggests(t *testing.T) {
	const text = "In 1850, Oslo's café purchased an enormous boat and constructed an enormous bridge."
	dir, example := pythonExample(t, "suggest.py", "onnxruntime")
	for _, model := range []string{"cwi", "ranker"} {
		runIn(t, dir, "", "lexmill", "export", model, "--bundle", "bundle", "--out", model+".onnx")
	}
	b, err := bundle.Open(filepath.Join(dir, "bundle"))
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	ranker, err := b.BestRanker()
	if err != nil {
		t.Fatal(err)
	}
	var want strings.Builder
	for line := range strings.Lines(runIn(t, dir, text, "lexmill", "identify", "--bundle", "bundle", "--json")) {
		var m cwi.Mark
		if err := json.Unmarshal([]byte(line), &m); err != nil {
			t.Fatal(err)
		}
		suggestions, err := ranker.Suggest(gold.Instance{Sentence: text, Start: m.Start, End: m.End})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&want, "%s\t%.3f", m.Word, m.Score)
		for _, s := range suggestions[:min(3, len(suggestions))] {
			fmt.Fprint(&want, "\t", s.Text)
		}
		fmt.Fprintln(&want)
	}
	if got := example("bundle", "cwi.onnx", "ranker.onnx", text); got != want.String() || strings.Count(got, "\t") < 8 {
		t.Errorf("the example prints\n%swant\n%s", got, &want)
	}
}

func TestPythonScoresWordsFromTheTable(t *testing.T) {
	// The table lacks the last two. They are spelt much like the word that stands for such.
	words := []string{"the", "The", "water", "Water", "RAIN", "flood", "Flood", "soil", "’s", "RAİN", "brolmagit", "Brolmagit"}
	dir, example := pythonExample(t, "score_words.py", "onnxruntime", "pyarrow")
	var instances strings.Builder
	for _, word := range words {
		fmt.Fprintf(&instances, "%s .\t%[1]s\t0\n", word)
	}
	for _, model := range []string{"best", "rule"} {
		for what, file := range map[string]string{"cwi": "cwi.onnx", "features": "features.parquet"} {
			runIn(t, dir, "", "lexmill", "export", what, "--bundle", "bundle", "--model", model, "--out", file)
		}
		got := strings.NewReader(example(append([]string{"features.parquet", "cwi.onnx"}, words...)...))
		want := strings.NewReader(runIn(t, dir, instances.String(), "lexmill", "identify", "--bundle", "bundle", "--model", model, "--instances", "-"))
		for _, word := range words {
			var labels, scores [2]float64
			for i, r := range []*strings.Reader{got, want} {
				if _, err := fmt.Fscanln(r, &labels[i], &scores[i]); err != nil {
					t.Fatal(err)
				}
			}
			if labels[0] != labels[1] || math.Abs(scores[0]-scores[1]) > 1e-5 {
				t.Errorf("%s, %s: the example and identify give the labels %v and the scores %v", model, word, labels, scores)
			}
		}
	}
}

func TestPythonRefusesAnotherModelsInputs(t *testing.T) {
	python, dir := testenv.Python(t, "onnxruntime", "pyarrow"), t.TempDir()
	frozen, err := filepath.Abs(filepath.Join(checkout, "testdata", "format1", "bundle"))
	if err != nil {
		t.Fatal(err)
	}
	runIn(t, dir, "", "lexmill", "export", "features", "--bundle", frozen, "--out", "features.parquet")
	// The same graph, as if it had been trained elsewhere.
	runIn(t, dir, "", "lexmill", "export", "cwi", "--bundle", frozen, "--out", "other.onnx")
	other := filepath.Join(dir, "other.onnx")
	graph, err := os.ReadFile(other)
	if err == nil {
		err = os.WriteFile(other, regexp.MustCompile(`[0-9a-f]{64}`).ReplaceAll(graph, bytes.Repeat([]byte("0"), 64)), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"export it again":            {"suggest.py", frozen, other, other, "Heavy rain fell."},
		"does not hold the features": {"score_words.py", filepath.Join(dir, "features.parquet"), other, "rain"},
	} {
		args[0] = filepath.Join(checkout, "examples", "python", args[0])
		if out, err := exec.CommandContext(t.Context(), python, args...).CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: got %s, %v", args[0], out, err)
		}
	}
}

func TestFeaturesOffsetsCountBadBytesAsTheyAre(t *testing.T) {
	got := runIn(t, "../../testdata/format1", "a\xff rain\n", "lexmill", "features", "--bundle", "bundle", "--model", "rule")
	if !strings.Contains(got, `"word":"rain","start":3,"end":7,`) {
		t.Errorf("got %s", got)
	}
}
