package export_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
)

// storeOf returns a store of these tokens, whether or not the tokeniser makes such.
func storeOf(t *testing.T, tokens ...string) bundle.Source {
	t.Helper()
	path := filepath.Join(t.TempDir(), "s.db")
	w, err := store.Replace(path, "simple", 0)
	check(t, err)
	loader, n := w.NewLoader(), uint64(len(tokens))
	for _, token := range slices.Sorted(slices.Values(tokens)) {
		check(t, loader.AddWord(store.WordRecord{Word: token, Lemma: token, TF: 2, DF: 1, AsLemmaTF: 2, AsLemmaDF: 1}))
	}
	check(t, errors.Join(loader.Flush(), w.Commit(t.Context(), store.Info{Name: "simple", Documents: 1, Tokens: 2 * n, Words: 2 * n, Types: n}), w.Close()))
	return openStore(t, path)
}

// randomStore counts short sentences of a few words, so that many counts are equal.
// It returns the sentences too.
func randomStore(t *testing.T, minCount uint64) (bundle.Source, [][]string) {
	t.Helper()
	var (
		text      strings.Builder
		sentences [][]string
		random    = rand.New(rand.NewPCG(1, 2))
	)
	for range 300 {
		words := make([]string, 1+random.IntN(7))
		for i := range words {
			words[i] = fmt.Sprint("w", random.IntN(1+random.IntN(60)))
		}
		sentences = append(sentences, words)
		fmt.Fprintf(&text, "{\"text\":%q}\n", strings.Join(words, " "))
	}
	dir := t.TempDir()
	job := stats.Job{Store: filepath.Join(dir, "s.db"), Corpus: "simple", NGrams: 5, MinCount: minCount,
		Sources: []ingest.Source{{Path: filepath.Join(dir, "simplewiki-20210401-text.jsonl")}}}
	check(t, os.WriteFile(job.Sources[0].Path, []byte(text.String()), 0o666))
	_, err := stats.Count(t.Context(), job)
	check(t, err)
	return openStore(t, job.Store), sentences
}

func TestTextFormats(t *testing.T) {
	from := storeOf(t, `"`, "'=x", "'s", "=sum", `a\b,c`)
	for _, c := range []struct {
		spec export.Spec
		want string
	}{
		{export.Spec{Format: "tsv", Top: 2, BOM: true}, "\uFEFFword\ttf\tdf\tlemma\tlemma_tf\tlemma_df\tzipf\n'\"\t2\t1\t'\"\t2\t1\t8.30\n''=x\t2\t1\t''=x\t2\t1\t8.30\n"},
		{export.Spec{Format: "tsv", Top: 2, Exact: true}, "word\ttf\tdf\tlemma\tlemma_tf\tlemma_df\tzipf\n\"\t2\t1\t\"\t2\t1\t8.30\n'=x\t2\t1\t'=x\t2\t1\t8.30\n"},
		{export.Spec{Format: "jsonl", Top: 1}, `{"word":"\"","tf":2,"df":1,"lemma":"\"","lemma_tf":2,"lemma_df":1,"zipf":8.30}` + "\n"},
		{export.Spec{Format: "csv", BOM: true, MinDF: 2}, "\uFEFFword,tf,df,lemma,lemma_tf,lemma_df,zipf\n"},
		{export.Spec{Format: "csv"}, `word,tf,df,lemma,lemma_tf,lemma_df,zipf
"""",2,1,"""",2,1,8.30
"''=x",2,1,"''=x",2,1,8.30
"'s",2,1,"'s",2,1,8.30
"'=sum",2,1,"'=sum",2,1,8.30
"a\b,c",2,1,"a\b,c",2,1,8.30
`},
	} {
		c.spec.What = export.Counts
		if got := read(t, write(t, from, c.spec)); got != c.want {
			t.Errorf("%+v gives\n%s\nwant\n%s", c.spec, got, c.want)
		}
	}
}

type about struct {
	Rows, Words, Documents uint64
	DumpDate               string `json:"dump_date"`
	NGrams                 struct {
		Total       *uint64
		StoredTotal uint64 `json:"stored_total"`
	}
}

func aboutOf(t *testing.T, path string) (a about) {
	t.Helper()
	check(t, json.Unmarshal([]byte(read(t, path+".meta.json")), &a))
	return a
}

// The filters and totals agree with a plain count of the sentences. Order 0 is words.
func TestFiltersAndTotals(t *testing.T) {
	for _, minCount := range []uint64{1, 2} {
		from, sentences := randomStore(t, minCount)
		for order := range store.MaxOrder + 1 {
			tf, df, total := map[string]uint64{}, map[string]int{}, uint64(0)
			for _, s := range sentences {
				if order > 0 {
					s = slices.Concat([]string{"<s>"}, s, []string{"</s>"})
				}
				for i, n := 0, max(order, 1); i+n <= len(s); i, total = i+1, total+1 {
					tf[strings.Join(s[i:i+n], " ")]++
					if slices.Index(s, s[i]) == i {
						df[s[i]]++
					}
				}
			}
			spec := export.Spec{What: export.Counts, NGrams: order}
			if order == 0 {
				spec.MinDF = 5
			}
			var keys []string
			var stored uint64
			for key, n := range tf {
				if df[key] >= spec.MinDF && (order < 2 || n >= minCount) {
					keys, stored = append(keys, key), stored+n
				}
			}
			slices.SortFunc(keys, func(a, b string) int { return cmp.Or(cmp.Compare(tf[b], tf[a]), cmp.Compare(a, b)) })
			for _, spec.Top = range []int{1, 7, 30, 1 << 30} {
				path, want := write(t, from, spec), keys[:min(spec.Top, len(keys))]
				rows := slices.Collect(strings.Lines(read(t, path)))[1:]
				if !slices.EqualFunc(rows, want, func(row, key string) bool {
					cells := strings.Split(strings.TrimSpace(row), "\t")
					return cells[0] == key && cells[1] == fmt.Sprint(tf[key])
				}) {
					t.Errorf("%+v, pruned at %d, gives %q, want %q", spec, minCount, rows, want)
				}
				a := aboutOf(t, path)
				wrongTotal := a.NGrams.Total == nil || *a.NGrams.Total != total
				if order == 5 && minCount > 1 {
					wrongTotal = a.NGrams.Total != nil
				}
				if a.Rows != uint64(len(want)) || a.Documents != 300 || a.DumpDate != "2021-04-01" || order > 0 && (wrongTotal || a.NGrams.StoredTotal != stored) {
					t.Errorf("%+v, pruned at %d, has %+v; want a total of %d, with %d stored", spec, minCount, a, total, stored)
				}
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFailuresAreReported(t *testing.T) {
	from, _ := randomStore(t, 1)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, spec := range []export.Spec{{What: "counts"}, {What: "counts", Format: "parquet"}, {What: "counts", NGrams: 2, Top: 1}, {What: "lm"}} {
		check(t, spec.Settle(export.Flag))
		if _, err := export.Write(t.Context(), fullDisk{}, from, spec); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%+v on a full disk: %v", spec, err)
		}
		if _, err := export.Write(cancelled, io.Discard, from, spec); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v, cancelled: %v", spec, err)
		}
	}
}

func TestAwkwardTokensInPyArrow(t *testing.T) {
	for _, tokens := range []string{
		`" "" "a a"b , a,b ; nan null NA n/a none true 1e5 007 1.50 2021-04-01 =SUM +1 -x @a - ' '' 's '=x ''-1 \ \n \" # <s é 水 😀 ＝ '80s 1990 1/2 co2`,
		"007 1e5", // which nothing but the reader's options shows to be text
	} {
		from := storeOf(t, strings.Fields(tokens)...)
		inPyArrow(t, from, export.Spec{What: export.Counts}, wordColumns, wordRows(t, from))
	}
}

const wordColumns = "word:string tf:int64 df:int64 lemma:string lemma_tf:int64 lemma_df:int64 zipf:double"

func wordRows(t *testing.T, from bundle.Source) (rows [][]any) {
	for w, err := range simple(t, from).Words() {
		check(t, err)
		rows = append(rows, []any{w.Word, w.TF, w.DF, w.Lemma, w.LemmaTF, w.LemmaDF, w.Zipf})
	}
	return rows
}

func countsInPyArrow(t *testing.T, from bundle.Source) {
	inPyArrow(t, from, export.Spec{What: export.Counts}, wordColumns, wordRows(t, from))
	var rows [][]any
	for g, err := range simple(t, from).NGrams(3) {
		check(t, err)
		rows = append(rows, []any{strings.Join(g.Tokens, " "), g.TF})
	}
	inPyArrow(t, from, export.Spec{What: export.Counts, NGrams: 3}, "word:string tf:int64", rows)
}

func featuresInPyArrow(t *testing.T, from bundle.Source) {
	table, err := from.Bundle.BestCWI()
	check(t, err)
	columns, _ := table.Columns()
	var rows [][]any
	for w, err := range simple(t, from).Words() {
		if check(t, err); w.DF >= 5 {
			values, err := table.Row(w.Word)
			check(t, err)
			row := []any{w.Word}
			for _, x := range values {
				row = append(row, x)
			}
			rows = append(rows, row)
		}
	}
	inPyArrow(t, from, export.Spec{What: export.Features, MinDF: 5}, "word:string "+strings.Join(columns, ":double ")+":double", rows)
}

// inPyArrow checks what pyarrow makes of a table in each format, read as the manual says.
func inPyArrow(t *testing.T, from bundle.Source, spec export.Spec, columns string, rows [][]any) {
	t.Helper()
	python := testenv.Python(t, "pyarrow")
	spec.Corpus = "simple"
	var paths []string
	for _, spec.Format = range spec.Kind().Formats {
		spec.BOM = (spec.Format == export.CSV || spec.Format == export.TSV) && spec.NGrams > 0
		paths = append(paths, write(t, from, spec))
	}
	run(t, "", python, append([]string{"testdata/read_tables.py", "../../docs/exports.md"}, paths...)...)
	info := simple(t, from).Info()
	for _, path := range paths {
		lines := strings.Split(strings.TrimSuffix(read(t, path+".seen"), "\n"), "\n")
		if strings.ReplaceAll(lines[0], ":float", ":double") != columns || len(lines)-1 != len(rows) || len(rows) == 0 {
			t.Fatalf("%s has %d rows of %s, want %d of %s", path, len(lines)-1, lines[0], len(rows), columns)
		}
		for i, row := range rows {
			if !slices.EqualFunc(strings.Split(lines[i+1], "\t"), row, sameCell) {
				t.Fatalf("%s has the row %q, want %v", path, lines[i+1], row)
			}
		}
		if a := aboutOf(t, path); a.Rows != uint64(len(rows)) || a.Words != info.Words || a.Documents != info.Documents {
			t.Errorf("%s is described as %+v", path, a)
		}
	}
	t.Logf("%d rows are the same in %d formats", len(rows), len(paths))
}

func sameCell(got string, want any) bool {
	x, err := strconv.ParseFloat(got, 64)
	switch want := want.(type) {
	case float64:
		return err == nil && x == want
	case float32:
		return err == nil && float32(x) == want
	}
	return got == fmt.Sprint(want)
}
