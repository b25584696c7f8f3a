package tokenize

import (
	"compress/gzip"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/testenv"
)

func readGzip(t testing.TB, name string) string {
	t.Helper()
	f, err := os.Open(testenv.Data(t, name))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	r, err := gzip.NewReader(f)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// semEvalSentences returns the distinct sentences of the task, as tokenised.
func semEvalSentences(t *testing.T) []string {
	var all []string
	for _, name := range []string{"cwi_training.txt.gz", "cwi_testing_annotated.txt.gz"} {
		for row := range strings.Lines(readGzip(t, "gold/cwi-2016/"+name)) {
			sentence, _, _ := strings.Cut(row, "\t")
			all = append(all, sentence)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// A typist writes tokens back as ordinary text.
type typist struct {
	marks *strings.Replacer
	// oneStop writes "etc. ." as "etc.", as people do. That loses a token: the
	// data also has sentences that end in "etc." alone.
	oneStop bool
}

func (ty typist) write(sentence string) string {
	var text strings.Builder
	previous := "("
	for token := range strings.FieldsSeq(sentence) {
		if ty.oneStop && token == "." && strings.HasSuffix(previous, ".") && IsWord(previous) {
			continue
		}
		opens := slices.Contains([]string{"(", "``", "`", "$", "US$", "#"}, previous)
		closes := slices.Contains(strings.Fields(". , ; : ! ? % ) ... '' ' 's 'd 'm 're 've 'll n't"), token)
		if !opens && !closes && (previous != "can" || token != "not") {
			text.WriteByte(' ')
		}
		text.WriteString(ty.marks.Replace(token))
		previous = token
	}
	return text.String()
}

func TestSemEvalSentences(t *testing.T) {
	straight := strings.NewReplacer("``", `"`, "''", `"`, "`", "'")
	curly := strings.NewReplacer("``", "“", "''", "”", "`", "‘", "'", "’", "--", "—", "...", "…")
	gold := semEvalSentences(t)
	for _, tc := range []struct {
		name  string
		write func(string) string
		least float64
	}{
		{"straight", typist{marks: straight}.write, 99.5},
		{"curly", typist{marks: curly}.write, 99.5},
		{"straight with one stop", typist{marks: straight, oneStop: true}.write, 99.5},
		{"curly with one stop", typist{marks: curly, oneStop: true}.write, 99.5},
		{"tokenised", strings.Clone, 99.8},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var wrong []string
			for _, want := range gold {
				if got := strings.Join(sentences(tc.write(want)), " "); got != want {
					wrong = append(wrong, "want "+want+"\n got "+got)
				}
			}
			exact := percent(len(gold)-len(wrong), len(gold))
			t.Logf("%.2f%% of %d sentences exact, %d not", exact, len(gold), len(wrong))
			if exact < tc.least {
				t.Errorf("want at least %.1f%%:\n%s", tc.least, strings.Join(wrong, "\n"))
			}
		})
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

// sentences returns each sentence of text with its tokens joined by spaces.
func sentences(text string) []string {
	s := Scanner{tokens: make([]Token, 0, 32)} // with room, the fast path starts at once
	s.Reset([]byte(text))
	return scanned(&s)
}

func scanned(s *Scanner) (all []string) {
	for s.Scan() {
		var tokens []string
		for _, token := range s.Sentence() {
			tokens = append(tokens, string(token.Text))
		}
		all = append(all, strings.Join(tokens, " "))
	}
	return all
}
