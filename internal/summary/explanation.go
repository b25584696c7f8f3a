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
		fmt.Fprintf(&text, "    %s: %s uses", c.Source, Number(c.TF))
		if c.DF > 0 {
			fmt.Fprintf(&text, " in %s documents", Number(c.DF))
		}
		text.WriteByte('\n')
	}
	for _, r := range e.Reasons[:min(len(e.Reasons), maxReasons)] {
		fmt.Fprintf(&text, "    %+.2f %s\n", r.Effect, r.Text)
	}
	return text.String()
}
