package lexmill_test

import (
	"slices"
	"strings"
	"testing"
)

func TestIdentifyReadsWrappedLines(t *testing.T) {
	b := open(t, sample)
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll("It is.\nIt is the peram-\nbulator of Mr.\nObfuscate.\n", "\n", ending)
		words, err := b.Identify(t.Context(), text, nil)
		check(t, err)
		var got []string
		for _, w := range words {
			if got = append(got, w.Text); w.Text != text[w.Start:w.End] {
				t.Errorf("%q is not at %d:%d", w.Text, w.Start, w.End)
			}
		}
		if want := []string{"peram-" + ending + "bulator"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
