package report

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/lexmill/lexmill/internal/figure"
	"github.com/lexmill/lexmill/internal/summary"
)

//go:embed page
var templates embed.FS

func (p page) render(w io.Writer) error {
	segment := regexp.MustCompile(`[._/]*[^._/]*`)
	t, err := template.New("page.html").Funcs(template.FuncMap{
		"count":    summary.Number[uint64],
		"number":   summary.Number[int],
		"rows":     func(n int) string { return plural(uint64(n), "row") },
		"plural":   plural,
		"bytes":    func(n int64) string { return humanize.Bytes(uint64(n)) },
		"score":    func(x float64) string { return fmt.Sprintf("%.3f", x) },
		"percent":  percent,
		"share":    share,
		"segments": func(name string) []string { return segment.FindAllString(name, -1) },
		"growth":   growth,
		"gain":     gain,
		"list":     func(items []string) string { return english.WordSeries(items, "and") },
		"words":    strings.NewReplacer("_", " ").Replace,

		// Package figure escapes whatever text it draws.
		"plot":        func(p figure.Plot) template.HTML { return template.HTML(p.Elements()) },
		"figureStyle": func() template.CSS { return template.CSS(figure.Style) },
	}).ParseFS(templates, "page/*")
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := t.Execute(&out, p); err != nil {
		return err
	}
	_, err = w.Write(bytes.Map(visible, out.Bytes()))
	return err
}

// visible replaces the characters that escaping lets through, though they are not
// text: controls, and the overrides that would turn what follows them around.
func visible(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) && r >= '\u202A' {
		return unicode.ReplacementChar
	}
	return r
}

func plural(n uint64, noun string) string {
	return summary.Number(n) + " " + english.PluralWord(int(min(n, 2)), noun, "")
}

func share(part, whole uint64) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// percent never rounds some to none or to all.
func percent(part, whole uint64) string {
	switch s := share(part, whole); {
	case part > 0 && s < 0.1:
		return "<0.1%"
	case part < whole && s > 99.9:
		return ">99.9%"
	default:
		return fmt.Sprintf("%.1f%%", s)
	}
}

const noChange = "none"

// growth words the change from one total to another.
func growth(from, to uint64) string {
	switch from {
	case to:
		return noChange
	case 0:
		return "new"
	}
	return signed("%+.1f%%", 100*(float64(to)/float64(from)-1))
}

// gain words the change from one score to another, as the two are shown.
func gain(from, to float64) string {
	if thousandths := math.Round(1000*to) - math.Round(1000*from); thousandths != 0 {
		return signed("%+.3f", thousandths/1000)
	}
	return noChange
}

func signed(format string, x float64) string {
	return strings.Replace(fmt.Sprintf(format, x), "-", "−", 1)
}
