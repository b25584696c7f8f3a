package align

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

const (
	firstRow  = "It's a \"vast\" mill (1/2 ruined).\tIt's big. It is old."
	secondRow = "Millers reside there.\tMillers live there."
	cleanRows = firstRow + "\n" + secondRow + "\n"
)

func TestReadPairs(t *testing.T) {
	want := []Pair{
		{"It 's a `` vast '' mill ( 1/2 ruined ) .", "It 's big . It is old ."},
		{"Millers reside there .", "Millers live there ."},
	}
	for name, text := range map[string]string{
		"clean":        cleanRows,
		"tokenised":    "It 's a `` vast '' mill -LRB- 1\\/2 ruined -RRB- .\tIt 's big . It is old .\n" + secondRow,
		"BOM and CRLF": "\uFEFF" + firstRow + "\r\n" + secondRow + "\r\n",
		"CR":           firstRow + "\r" + secondRow + "\r",
		"empty":        "\n\t\n" + firstRow + "\t\t\n \n\t" + secondRow,
		"header":       "Normal_Sentence\tSIMPLE\n" + cleanRows,
		"title":        "Mill pairs\t\n\ncomplex\tsimplified\n" + cleanRows,
		"more columns": "id\tnormal\tsimple\tnote\n1\t" + firstRow + "\tchecked\n\t" + secondRow,
		"spreadsheet":  `"It's a ""vast"" mill (1/2 ruined)."` + "\t\"It's big. It is old.\"\n" + secondRow,
		"simple first": "simple\tnormal\n" + want[0].Simple + "\t" + want[0].Normal + "\n" + want[1].Simple + "\t" + want[1].Normal,
	} {
		got, err := ReadPairs(iotest.OneByteReader(strings.NewReader(text)), "pairs.tsv")
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadPairsNamesTheBadRow(t *testing.T) {
	for text, want := range map[string]string{
		cleanRows + "One side only.\t\n":           "pairs.tsv:3: want a normal sentence",
		"One side only.\n" + cleanRows:             "pairs.tsv:1: want a normal sentence",
		"\r\nIt is vast.,It is big.\r\n":           "pairs.tsv:2: want a normal sentence",
		"7\t" + cleanRows:                          "pairs.tsv:1: want a normal sentence",
		"normal\tsimple\n":                         "pairs.tsv: no rows",
		"normal\tsimple\nIt is\tvast.\tIt is big.": "pairs.tsv:2: the row has 3 cells",
		"a\x00\t\x00b":                             "pairs.tsv:1: not text",
		"It is vast.\t\x01":                        "pairs.tsv:1: a sentence has no words",
		cleanRows + strings.Repeat("a", maxLine+1): "pairs.tsv:3: line is longer",
	} {
		if _, err := ReadPairs(strings.NewReader(text), "pairs.tsv"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

// FuzzReadPairs also aligns whatever it can read.
func FuzzReadPairs(f *testing.F) {
	f.Add(cleanRows)
	f.Add("Title\r\nsimple\tnormal\r\"a \"\"b\"\"\"\t-LRB- c\n")
	f.Fuzz(func(t *testing.T, text string) {
		pairs, err := ReadPairs(strings.NewReader(text), "f")
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Fatalf("no position in %q", err)
			}
			return
		}
		r := train(t, Config{Pairs: pairs, Workers: 1}).Report
		if r.TooLong+r.Repeated+r.SentencePairs != len(pairs) {
			t.Fatalf("%d pairs, but %+v", len(pairs), r)
		}
	})
}

func FuzzReadExamples(f *testing.F) {
	_, examples := saved(f, train(f, Config{Pairs: purchases()}))
	f.Add(string(examples))
	f.Fuzz(func(_ *testing.T, data string) {
		examples, _ := ReadExamples(strings.NewReader(data))
		swapsOf(&Result{Examples: examples}) // panics if a swap is out of range
	})
}
