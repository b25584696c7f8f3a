package starter

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/internal/train/cwi"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func TestEmbedded(t *testing.T) {
	m, err := Open()
	must(t, err)
	if len(embedded) > MaxSize || m.Tokeniser != tokenize.Version || !strings.Contains(m.Credit, "CC BY-SA") {
		t.Errorf("regenerate the model: it has %d bytes and the header %+v", len(embedded), m.header)
	}
	marker := cwi.Marker{Model: m.Rule(), Counts: m, Objective: cwi.G}
	marks, err := marker.Mark([]byte("Paris has a ubiquitous problem with 4,000 old cars."))
	if len(marks) != 1 || marks[0].Word != "ubiquitous" || err != nil {
		t.Errorf("marked %v, %v", marks, err)
	}
}

func TestScoresOnSemEval(t *testing.T) {
	set, err := input.Parse(testenv.Data(t, "gold/cwi-2016/cwi_testing_annotated.txt.gz"), input.Options{}, gold.Read)
	must(t, err)
	m, err := Open()
	must(t, err)
	scores, err := cwi.Evaluate(m.Rule(), set.Rows)
	if scores.G.G < .762 || scores.F.F < .345 || err != nil {
		t.Errorf("G is %.3f and F is %.3f, %v", scores.G.G, scores.F.F, err)
	}
}

func TestRoundTrip(t *testing.T) {
	var text strings.Builder
	for i := range 2000 {
		text.WriteString(strings.Repeat("Ab", i%7) + string(rune('a'+i%26)) + strings.Repeat("c", i%11) + " ")
	}
	dir := t.TempDir()
	job := stats.Job{Store: filepath.Join(dir, "s.db"), Corpus: "c", Sources: []ingest.Source{{Path: filepath.Join(dir, "a.txt")}}}
	must(t, os.WriteFile(job.Sources[0].Path, []byte(text.String()), 0o666))
	_, err := stats.Count(t.Context(), job)
	must(t, err)
	s, err := store.Open(job.Store)
	must(t, err)
	defer s.Close()
	data, err := Encode(cwi.Thresholds{G: 2, F: 1}, s.Corpora()[0], "a test")
	must(t, err)
	m, err := parse(data)
	must(t, err)
	for want, err := range s.Corpora()[0].Words() {
		must(t, err)
		want.Lemma, want.LemmaTF, want.LemmaDF = "", 0, 0
		if got, err := m.Word(want.Word); got != want || err != nil {
			t.Fatalf("looked up %+v, %v; want %+v", got, err, want)
		}
		if got, _ := m.Word(want.Word + "!"); got.DF != 0 {
			t.Fatalf("looked up %+v", got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("{}\n\x07\x00\x01a\x01\x01\x00\x00"), "a")
	f.Fuzz(func(t *testing.T, data []byte, word string) {
		if m, err := parse(data); err == nil {
			if w, _ := m.Word(word); w.Word != tokenize.Key(word) {
				t.Errorf("%q gave %+v", word, w)
			}
		}
	})
}
