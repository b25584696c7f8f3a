package table_test

import (
	"encoding/csv"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/lexmill/lexmill/internal/table"
)

var format = table.Format{MaxFile: 2 << 20, MaxLine: 1 << 20}

// A reader of a new kind of table says what its rows agree on, and what its columns are called.
func Example() {
	const file = "sep=;\r\nHouse style, 2031;;\r\n;;\r\nUse;Avoid\r\nuse;utilise\r\n\"so; then\" ; hence\r\n"
	t, err := format.Read(strings.NewReader(file), "style.csv", func(warning string) { fmt.Println(warning) })
	if err != nil {
		log.Fatal(err)
	}
	t.Sniff(table.Separators, func(r table.Row) int { return len(r.Cells) })
	t.Cut()
	if i := slices.IndexFunc(t.Top(), func(r table.Row) bool { return r.Find("avoid") >= 0 }); i >= 0 {
		t.Behead(i)
	}
	for _, r := range t.Rows {
		fmt.Printf("%d: %s -> %s\n", r.Line, r.Cell(t.Header.Find("avoid")), r.Cell(t.Header.Find("use")))
	}
	// Output:
	// style.csv:2: took "House style, 2031;;" for a title
	// 5: utilise -> use
	// 6: hence -> so; then
}

// scan describes a file's rows as "line:text", or gives its error. It reads a byte at a time,
// so that every line ending is divided between two reads.
func scan(f table.Format, text string) string {
	var rows []string
	if err := f.Scan(iotest.OneByteReader(strings.NewReader(text)), "f", func(r table.Row) error {
		rows = append(rows, fmt.Sprint(r.Line, ":", r.Text))
		return nil
	}); err != nil {
		return err.Error()
	}
	return strings.Join(rows, " ")
}

func TestLines(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
		text := strings.ReplaceAll("\uFEFFsep=,\n```csv\na\n\n,\"\",\n\uFEFFb\x1A\n```\n", "\n", end)
		if got := scan(format, text); got != "3:a 6:b" {
			t.Errorf("%q: got %q", end, got)
		}
		if got := scan(table.Format{MaxLine: 1 << 20, KeepEmpty: true}, text); got != `3:a 4: 5:,"", 6:b` {
			t.Errorf("%q, with empty rows: got %q", end, got)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"a\nb\x00":                           "f:2: not text",
		"a\n" + strings.Repeat("b", 1<<20+1): "f:2: line is longer than the limit of 1 MiB",
		strings.Repeat("a\n", 1<<20+1):       "f: larger than the limit of 2 MiB",
	} {
		if _, err := format.Read(strings.NewReader(text), "f", nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for _, c := range []struct {
		text      string
		separator byte
		want      []string
	}{
		{` a ,, "b, ""c""" ,,`, ',', []string{"a", "", `b, "c"`}},
		{`",5`, ',', []string{`"`, "5"}},
		{`"a" b;5" nail`, ';', []string{`"a" b`, `5" nail`}},
		{"  \"ice cream\" \t 5 ", ' ', []string{"ice cream", "5"}},
		{"\t\"a\tb\"\tc", '\t', []string{"", "a\tb", "c"}},
	} {
		if got := table.Split(c.text, c.separator); !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestQuotesInSentences(t *testing.T) {
	for text, want := range map[string]string{
		"\"It ebbed\tebbed\"\n":               `["\"It ebbed" "ebbed\""]`,
		"\"Ebb,\" I said, \"ebb.\"\t\"said\"": `["\"Ebb,\" I said, \"ebb.\"" "said"]`,
		"a, b\nc, d\te":                       `["a, b"]`,
		"\"It \"\"ebbed\"\", slowly\";ebbed":  `["It \"ebbed\", slowly" "ebbed"]`,
		"It ebbed,ebbed\n\"It rose,rose":      "f:2: column",
	} {
		tab, err := format.Read(strings.NewReader(text), "f", nil)
		if err != nil {
			t.Fatal(err)
		}
		err = tab.CutSentences(table.Unquote, func(table.Row) bool { return true })
		got := fmt.Sprintf("%q", tab.Rows[0].Cells)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// FuzzRead holds Split to encoding/csv, and a list to its layout.
func FuzzRead(f *testing.F) {
	f.Add("Title\r\nword;count\r\n\"a; \"\"b\"\"\";1.234,5\r\n# c\r\nd;7\r\n")
	f.Add("# word count\nice cream 1,234\n'n' 5\n\" 3")
	f.Add("word,level\na,\"A1\nb\",c\n")
	f.Fuzz(func(t *testing.T, text string) {
		tab, err := format.Read(strings.NewReader(text), "f", nil)
		if err != nil {
			return
		}
		for _, r := range tab.Rows {
			reader := csv.NewReader(strings.NewReader(r.Text))
			reader.TrimLeadingSpace = true
			want, err := reader.Read()
			for i := range want {
				want[i] = strings.TrimSpace(want[i])
			}
			if got := table.Split(r.Text, ','); err == nil && !slices.Equal(got, table.TrimEnd(want)) {
				t.Errorf("%q: got %q, but encoding/csv %q", r.Text, got, want)
			}
		}
		names := table.Names{Words: []string{"word"}, Numbers: []string{"count"}, Labels: []string{"level"}}
		if !tab.SniffNumbers() && !tab.SniffLabels(names) {
			return
		}
		if err := tab.CutList(names); err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Errorf("%q does not name the file", err)
			}
			return
		}
		for _, r := range tab.Rows {
			if len(r.Cells) == 0 || len(r.Cells) > tab.Width {
				t.Errorf("%q in a table of %d columns", r.Cells, tab.Width)
			}
		}
	})
}
