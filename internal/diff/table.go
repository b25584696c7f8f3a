package diff

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/lexmill/lexmill/internal/summary"
)

// Printable escapes whatever a terminal might take for a command: controls, marks
// of direction, and bytes that are not UTF-8.
func Printable(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		char := text[:size]
		if text = text[size:]; !strconv.IsGraphic(r) || r == utf8.RuneError {
			char = strings.Trim(strconv.Quote(char), `"`)
		}
		out.WriteString(char)
	}
	return out.String()
}

// WriteTable writes the report, without its warnings, for a person to read.
func (r *Report) WriteTable(w io.Writer) error {
	t := table{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	t.line("A is %s\nB is %s", Printable(r.A), Printable(r.B))
	for _, c := range r.Corpora {
		t.corpus(c)
	}
	if c := r.Classes; c != nil {
		t.line("\nby the rule, a word is simple if its DF is over %d in A, and over %d in B", c.ThresholdA, c.ThresholdB)
		t.moved("simple", c.NowSimple)
		t.moved("complex", c.NowComplex)
	}
	if len(r.Scores) > 0 {
		t.line("\nscores\tA\tB\tchange")
	}
	for _, s := range r.Scores {
		change := "-"
		if s.A != nil && s.B != nil {
			change = fmt.Sprintf("%+.3f", (math.Round(1000**s.B)-math.Round(1000**s.A))/1000) // as the figures are shown
		}
		t.line("  %s\t%s\t%s\t%s", Printable(s.Name), score(s.A), score(s.B), change)
	}
	return t.Flush()
}

type table struct{ *tabwriter.Writer }

func (t table) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

func (t table) corpus(c Corpus) {
	brief := func(state string, s *Size) {
		t.line("\ncorpus %s is %s, with %s and %s", c.Name, state, english.Plural(int(s.Documents), "document", ""), english.Plural(int(s.Tokens), "token", ""))
	}
	switch {
	case c.A == nil:
		brief("only in B", c.B)
	case c.B == nil:
		brief("only in A", c.A)
	case c.Identical:
		brief("identical", c.A)
	default:
		t.changes(c)
	}
}

func (t table) changes(c Corpus) {
	t.line("\ncorpus %s\tA\tB\tchange", c.Name)
	t.size("documents", c.A.Documents, c.B.Documents)
	t.size("sentences", c.A.Sentences, c.B.Sentences)
	t.size("tokens", c.A.Tokens, c.B.Tokens)
	t.size("words", c.A.Words, c.B.Words)
	t.size("types", c.A.Types, c.B.Types)
	t.movers("rose", c.Rose)
	t.movers("fell", c.Fell)
}

func (t table) size(name string, a, b uint64) {
	change := "-"
	if a > 0 {
		change = fmt.Sprintf("%+.1f%%", 100*(float64(b)/float64(a)-1))
	}
	t.line("  %s\t%s\t%s\t%s", name, summary.Number(a), summary.Number(b), change)
}

func (t table) movers(verb string, words []Word) {
	if len(words) == 0 {
		t.line("\n  no word %s by more than chance", verb)
		return
	}
	t.line("\n  %s most\ttf A\ttf B\tzipf A\tzipf B\tat least", verb)
	for _, w := range words {
		t.line("  %s\t%s\t%s\t%.2f\t%.2f\t%.2f times", Printable(w.Word), summary.Number(w.A.TF), summary.Number(w.B.TF), w.A.Zipf, w.B.Zipf, w.Factor)
	}
}

func (t table) moved(class string, m Moved) {
	if m.Count == 0 {
		t.line("\n  no word became %s", class)
		return
	}
	t.line("\n  %s became %s\tdf A\tdf B", summary.Number(m.Count), class)
	for _, w := range m.Words {
		t.line("  %s\t%s\t%s", Printable(w.Word), summary.Number(w.A.DF), summary.Number(w.B.DF))
	}
}

func score(s *float64) string {
	if s == nil {
		return "-"
	}
	return fmt.Sprintf("%.3f", *s)
}
