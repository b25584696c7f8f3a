package export_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/train/lm"
)

func modelInOpenGrm(t *testing.T, from bundle.Source) {
	m, err := from.Bundle.LanguageModel("simple")
	check(t, err)
	// Runs of stored trigrams meet every case of backing off, at their joins.
	var pieces, sentences [][]string
	for g := range m.NGrams(3) {
		pieces = append(pieces, slices.DeleteFunc(g.Tokens, func(s string) bool { return s == "<s>" || s == "</s>" }))
	}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() []string { return pieces[random.IntN(len(pieces))] }
	for i := range 1000 {
		sentences = append(sentences, slices.Concat(pick(), pick(), []string{"never-seen"}[:i%2], pick(), pick()))
	}
	inOpenGrm(t, write(t, from, export.Spec{What: export.LM}), m, sentences)
}

// A bare store's model is estimated. The highest minimum count leaves orders empty.
func TestModelOfStore(t *testing.T) {
	for _, minCount := range []uint64{1, 2, 6} {
		from, sentences := randomStore(t, minCount)
		var file bytes.Buffer
		_, err := lm.Build(t.Context(), &file, simple(t, from), nil, lm.Options{})
		check(t, err)
		m, err := lm.Load(file.Bytes())
		check(t, err)
		path := write(t, from, export.Spec{What: export.LM})
		for _, section := range strings.Split(read(t, path), "-grams:\n")[2:] {
			lines, _, _ := strings.Cut(section, "\n\\")
			var grams [][]string
			for line := range strings.Lines(lines) {
				grams = append(grams, strings.Fields(strings.Split(line, "\t")[1]))
			}
			if len(grams) == 0 || !slices.IsSortedFunc(grams, slices.Compare) {
				t.Errorf("pruned at %d, a section is empty or out of order: %q", minCount, grams)
			}
		}
		for _, s := range sentences[:100] {
			slices.Reverse(s)
		}
		inOpenGrm(t, path, m, sentences)
	}
}

var sentenceScore = regexp.MustCompile(`logprob\(base 10\)= (\S+);`)

// inOpenGrm compares the probabilities of sentences with those of OpenGrm NGram,
// which prints six digits.
func inOpenGrm(t *testing.T, path string, m *lm.Model, sentences [][]string) {
	t.Helper()
	var text strings.Builder
	for _, s := range sentences {
		text.WriteString(strings.Join(s, " ") + "\n")
	}
	check(t, os.WriteFile(path+".txt", []byte(text.String()), 0o666))
	tool := func(name string, args ...string) string { return run(t, "", testenv.Program(t, name), args...) }
	tool("ngramread", "--ARPA", path, path+".fst")
	tool("fstsymbols", "--save_isymbols="+path+".syms", path+".fst", os.DevNull)
	tool("farcompilestrings", "--symbols="+path+".syms", "--keep_symbols", "--unknown_symbol=<unk>", "--fst_type=compact", "--generate_keys=6", path+".txt", path+".far")
	scores := sentenceScore.FindAllStringSubmatch(tool("ngramperplexity", "--v=1", path+".fst", path+".far"), -1)
	if len(scores) != len(sentences)+1 { // the last is their sum
		t.Fatalf("found %d scores for %d sentences", len(scores), len(sentences))
	}
	worst := 0.0
	for i, s := range sentences {
		history, want := []lm.ID{m.ID("<s>")}, 0.0
		for _, token := range slices.Concat(s, []string{"</s>"}) {
			want += m.LogProb(history, m.ID(token))
			history = append(history, m.ID(token))
		}
		got, err := strconv.ParseFloat(scores[i][1], 64)
		check(t, err)
		if worst = max(worst, math.Abs(got-want)); !(worst < 1e-4) {
			t.Fatalf("%q has the log probability %v in OpenGrm, but %v here", s, got, want)
		}
	}
	t.Logf("%d sentences differ by at most %.1e", len(sentences), worst)
}
