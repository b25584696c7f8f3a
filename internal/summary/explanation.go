package summary

import (
	"fmt"
	"strings"

	"github.com/lexmill/lexmill/train/cwi"
)

// maxReasons keeps an explanation to what matters.
const maxReasons = 5

// Explanation words why a word got its score, indented to stand below its text.
func Explanation(e cwi.Explanation) string {
	var text strings.Builder
	fmt.Fprintf(&text, "  %s: %.3f\n", e.Word, e.Score)
	for _, c := range e.Counts {
		fmt.Fprintf(&text, "    %s: %s %s", c.Source, Number(c.TF), noun(c.TF, "use"))
		if c.DF > 0 {
			fmt.Fprintf(&text, " in %s %s", Number(c.DF), noun(c.DF, "document"))
		}
		text.WriteByte('\n')
	}
	for _, r := range e.Reasons[:min(len(e.Reasons), maxReasons)] {
		way := "harder"
		if r.Effect < 0 {
			way = "easier"
		}
		fmt.Fprintf(&text, "    %+.2f %s: %s\n", r.Effect, way, r.Text)
	}
	return text.String()
}

func noun(n uint64, singular string) string {
	if n == 1 {
		return singular
	}
	return singular + "s"
}
