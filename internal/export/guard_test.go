package export

import (
	"encoding/csv"
	"regexp"
	"strings"
	"testing"
)

func TestWhatTSVGuards(t *testing.T) {
	g := guardOf(Spec{Format: TSV})
	for want, texts := range map[bool]string{
		true:  `= 1 +|-|+ a|@ home|＝|"|" hi|''=x|'80s|007|1e5|1.50|1,000|1/2|10:30 pm|may 5|50 %|$ 5|( 3 )|123456789012`,
		false: `cat|'s|''|may|1990|0|co2|19th|in 1990|<s> 5|a = b|said "|.`,
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if g.needed(text) != want {
				t.Errorf("%q is written %q", text, g.apply(text))
			}
		}
	}
}

func FuzzGuard(f *testing.F) {
	for _, seed := range []string{"= 1 +", "''-", "'s", "'a1", `"a`, "＠"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if text != strings.ToValidUTF8(text, "") || strings.ContainsAny(text, "\t\r\n") {
			return // as no token is
		}
		for format, separator := range map[string]rune{TSV: '\t', CSV: ','} {
			var file strings.Builder
			spec := Spec{Format: format}
			table := newTable(&file, spec, ngramColumns)
			if table.add([]cell{{text: text}, {}}) != nil || table.finish(nil) != nil {
				t.Fatal("cannot write")
			}
			sheet := csv.NewReader(strings.NewReader(file.String()))
			sheet.Comma, sheet.LazyQuotes = separator, true
			rows, err := sheet.ReadAll()
			if err != nil || len(rows) != 2 {
				t.Fatalf("%q has the rows %q: %v", &file, rows, err)
			}
			if got := rows[1][0]; strings.IndexAny(got, "=+-@") == 0 || regexp.MustCompile(guardOf(spec).undo).ReplaceAllString(got, "$1") != text {
				t.Errorf("%q is %q in %s", text, got, format)
			}
		}
	})
}

func FuzzKnowingAnExport(f *testing.F) {
	for _, seed := range []string{"2 1\na 0.5\nb \x00\x00\x00\x00\n", "\\data\\\nngram 1=2\n\n\\1-grams:\n-1\t<unk>\n-1\ta\t-2\n", `{"word":"a","tf":1}`} {
		f.Add([]byte(seed), uint8(1))
	}
	f.Fuzz(func(t *testing.T, head []byte, dimensions uint8) {
		if words := firstWords(string(head), int(dimensions)); len(words) > len(head) {
			t.Errorf("%d words in %d bytes", len(words), len(head))
		}
		isExport("absent", head, nil)
		if notes := append([]byte("My own notes\n"), head...); isExport("absent", notes, nil) {
			t.Errorf("%q is taken for an export", notes)
		}
	})
}
