package lexmill_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill"
	"github.com/lexmill/lexmill/internal/testenv"
)

func texts() map[string]string {
	return map[string]string{
		"empty":      "",
		"blank":      "\n\r\n",
		"plain":      sentence,
		"CRLF":       "The town has numerous bridges.\r\nIt is an\r\nenormous boat.\r\n",
		"CR":         "The town has numerous bridges\rNumerous boats require wood\r",
		"paragraphs": "Farmers obtain seed.\n\n```\nThey require water.\n```\n\nPeople frequently reside by the\nriver, and require an enormous boat.\n",
		"non-ASCII":  "\uFEFFPerilous roads — the café’s “numerous” 橋 — require an\u00a0enormous boat. We require water.",
		"invalid":    "caf\xe9 \xff\xfe has numerous\xe2\x82 boats and numerous bridges.\n\xc3 We require water.\x00",
		"long":       strings.Repeat("The old town by the river has an\nenormous boat. "+strings.Repeat("It is big. ", 60)+"\n", 250),
	}
}

// run returns a program's standard output.
func run(t *testing.T, dir, stdin, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	var messages bytes.Buffer
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(stdin), &messages
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &messages)
	}
	return string(out)
}

func decode[T any](t *testing.T, lines string) (all []T) {
	t.Helper()
	for dec := json.NewDecoder(strings.NewReader(lines)); ; {
		var v T
		err := dec.Decode(&v)
		if errors.Is(err, io.EOF) {
			return all
		}
		check(t, err)
		all = append(all, v)
	}
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "text.txt")
	check(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

// A comparison puts the same questions to the package and to the program.
type comparison struct {
	program string
	b       *lexmill.Bundle
	opts    *lexmill.Options

	reader, ranker, confidence []string // the flags that say the same as opts
}

func (c comparison) run(t *testing.T, stdin, command string, args ...[]string) string {
	t.Helper()
	return run(t, "", stdin, c.program, append([]string{command, "--bundle", *bundleDir}, slices.Concat(args...)...)...)
}

func TestSameAsCommands(t *testing.T) {
	testenv.Long(t)
	program := filepath.Join(t.TempDir(), "lexmill.exe")
	run(t, "", "", "go", "build", "-buildvcs=false", "-o", program, "./cmd/lexmill")
	b, opts := open(t, *bundleDir), everyModel()
	for i, c := range []comparison{
		{},
		{reader: []string{"--model=rule"}, ranker: []string{"--ranker=dssm"}, confidence: []string{"--confidence=0"}},
		{reader: []string{"--objective=f", "--known", write(t, "numerous"), "--unknown", write(t, "enormous")}, ranker: []string{"--ranker=frequency"}},
	} {
		c.program, c.b, c.opts = program, b, opts[i]
		t.Run(fmt.Sprint("identify", i), c.identify)
		t.Run(fmt.Sprint("simplify", i), c.simplify)
		t.Run(fmt.Sprint("instances", i), c.instances)
	}
	t.Run("lookup", comparison{program: program, b: b}.lookup)
	t.Run("counts only", func(t *testing.T) { testCountsOnly(t, program) })
}

func (c comparison) lookup(t *testing.T) {
	queries := []string{"Boats", "unseeable", "CAFE\u0301", "can't", "caf\xe9", " one  OF the ", "<s> the", "</s>", "."}
	type row struct {
		Word, Lemma string
		TF, DF      int64
		LemmaTF     int64 `json:"lemma_tf"`
		LemmaDF     int64 `json:"lemma_df"`
		Zipf        float64
	}
	rows := decode[row](t, c.run(t, "", "lookup", []string{"--corpus=simple", "--json"}, queries))
	for i, query := range queries {
		n, err := c.b.Lookup("simple", query)
		valid := func(s string) string { return strings.ToValidUTF8(s, "\uFFFD") } // as JSON is
		if got := (row{valid(n.Text), valid(n.Lemma), n.TF, n.DF, n.LemmaTF, n.LemmaDF, n.Zipf}); err != nil || got != rows[i] {
			t.Errorf("%q: got %+v, %v; want %+v", query, got, err, rows[i])
		}
	}
}

func (c comparison) identify(t *testing.T) {
	type mark struct {
		Word       string
		Start, End int
		Score      float64
	}
	found := 0
	for name, text := range texts() {
		var want []lexmill.Word
		for _, m := range decode[mark](t, c.run(t, "", "identify", c.reader, []string{"--json", write(t, text)})) {
			want = append(want, lexmill.Word{Text: m.Word, Start: m.Start, End: m.End, Complexity: m.Score})
		}
		if got, err := c.b.Identify(t.Context(), text, c.opts); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v\nwant %v", name, got, err, want)
		}
		found += len(want)
	}
	if found == 0 {
		t.Error("no word was complex")
	}
}

func (c comparison) simplify(t *testing.T) {
	type decision struct {
		End        int
		Confidence float64
	}
	found := 0
	for name, text := range texts() {
		got, changes, err := c.b.Simplify(t.Context(), text, c.opts)
		check(t, err)
		args := slices.Concat(c.reader, c.ranker, c.confidence, []string{write(t, text)})
		if want := c.run(t, "", "simplify", args); got != want || apply(t, text, changes) != want {
			t.Errorf("%s: got %.300q\nwant %.300q", name, got, want)
		}
		want := decode[decision](t, c.run(t, "", "simplify", args, []string{"--json"}))
		if !slices.EqualFunc(changes, want, func(c lexmill.Change, d decision) bool { return d == decision{c.End, c.Confidence} }) {
			t.Errorf("%s: got %v\nwant %v", name, changes, want)
		}
		found += len(want)
	}
	if found == 0 {
		t.Error("nothing was changed")
	}
}

func (c comparison) instances(t *testing.T) {
	rows := [][]string{
		{sentence, "enormous", "vast", "big", "very large"},
		{"the café by the 橋 is perilous in winter .", "perilous", "risky", "Dangerous", "", " dangerous ", "risky", "perilous"},
		{"caf\xe9 owners require \xff\xfe water", "require", "need", "want"},
		{"Numerous boats set out at dawn.", "set out", "left", "went"},
		{"It has 42 bridges.", "42"},
	}
	var file strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&file, strings.Join(row, "\t"))
	}
	type list struct{ Alternatives []lexmill.Substitute }
	lists := decode[list](t, c.run(t, file.String(), "simplify", c.reader, c.ranker, []string{"--json", "--instances=-"}))
	orders := strings.Split(c.run(t, file.String(), "rank", c.ranker, []string{"--instances=-"}), "\n")
	for i, row := range rows {
		start := strings.Index(row[0], row[1])
		end := start + len(row[1])
		if got, err := c.b.Substitutes(row[0], start, end, c.opts); err != nil || !slices.Equal(got, lists[i].Alternatives) {
			t.Errorf("%s: got %v, %v\nwant %v", row[1], got, err, lists[i])
		}
		if got, err := c.b.Rank(row[0], start, end, row[2:], c.opts); err != nil || strings.Join(got, "\t") != orders[i] {
			t.Errorf("%s: got %q, %v; want %q", row[1], got, err, orders[i])
		}
	}
}

func testCountsOnly(t *testing.T, program string) {
	dir := t.TempDir()
	config := fmt.Sprintf("[corpora.notes]\nfiles = [%q]\n", write(t, "Otters swim. Otters dive.\n"))
	check(t, os.WriteFile(filepath.Join(dir, "counts.toml"), []byte(config), 0o666))
	run(t, dir, "", program, "build", "--config=counts.toml", "--no-cache", "--out=bundle")
	b := open(t, filepath.Join(dir, "bundle"))
	if c, err := b.Lookup("", "otters"); c.TF != 2 || err != nil {
		t.Errorf("got %+v, %v", c, err)
	}
	if got, want := b.Corpora(), []lexmill.Corpus{{Name: "notes", Documents: 1, Words: 4, MaxNGram: 1}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for method, call := range calls(t.Context()) {
		if _, err := call(b, nil); method != "Lookup" && !errors.Is(err, lexmill.ErrNoModel) {
			t.Errorf("%s: %v", method, err)
		}
	}
}
