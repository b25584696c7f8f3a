package export_test

import (
	"encoding/json"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/testenv"
)

// A consumer is a script in testdata that runs an exported model.
type consumer struct {
	script  string
	modules []string
}

var (
	onnxRuntime = consumer{"run_onnx.py", []string{"onnx", "onnxruntime"}}
	numPy       = consumer{"run_weights.py", []string{"numpy", "safetensors"}}
)

// agrees checks that from a model's file the consumer gives every record's outputs, with
// numbers within 1e-5 and the very same labels. It returns the metadata that it saw.
func (c consumer) agrees(t *testing.T, model string, records []export.Record) (metadata map[string]string) {
	t.Helper()
	var lines strings.Builder
	for _, r := range records {
		check(t, json.NewEncoder(&lines).Encode(r))
	}
	out := run(t, lines.String(), testenv.Python(t, c.modules...), filepath.Join("testdata", c.script), model)
	answers := json.NewDecoder(strings.NewReader(out))
	check(t, answers.Decode(&metadata))
	largest, scores := map[string]float64{}, 0
	for _, r := range records {
		var got, want map[string][]any
		check(t, answers.Decode(&got))
		check(t, json.Unmarshal(must(json.Marshal(r.Outputs)), &want))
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
