package tagger

import (
	"reflect"
	"strings"
	"testing"
)

// tabbed makes CoNLL-U of lines whose columns are parted by spaces.
func tabbed(lines ...string) string { return strings.ReplaceAll(strings.Join(lines, "\n"), " ", "\t") }

var twoSentences = tabbed(
	"#text",
	"1-2 Don't _ _ _ _ _ _ _ _",
	"1 Do do AUX VB Mood=Imp 0 root _ Gloss=x|SpaceAfter=No",
	"2 n't not PART RB _ 1 advmod _ _",
	"2.1 go go VERB VB _ _ _ _ _",
	"", "",
	"1 # # SYM NN _ _ _ _ _",
)

func TestReadTreebank(t *testing.T) {
	want := [][]Entry{
		{{"Do", "do", Tag{"AUX", "VB", false}, "Mood=Imp", 0, "root", true}, {"n't", "not", Tag{"PART", "RB", false}, "_", 1, "advmod", false}},
		{{"#", "#", Tag{"SYM", "NN", false}, "_", 0, "_", false}},
	}
	for _, text := range []string{twoSentences, strings.ReplaceAll(twoSentences+"\n\n", "\n", "\r\n")} {
		if got, err := ReadTreebank(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestReadTreebankNamesTheFault(t *testing.T) {
	const first = "1 Go go VERB VB _ 0 root _ _"
	for second, want := range map[string]string{
		"2 on on":                     "line 2: CoNLL-U has 10 columns between tabs, but here are 3",
		"2 on on  RP _ 1 prt _ _":     "line 2: column 4 is empty",
		first:                         `line 2: word 2 of the sentence is numbered "1"`,
		"2 on on ADP RP _ -1 prt _ _": `line 2: the head "-1" is not a word's number`,
		strings.Repeat("x", 1<<16):    "line 2: bufio.Scanner: token too long",
	} {
		if _, err := ReadTreebank(strings.NewReader(tabbed(first, second))); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzReadTreebank(f *testing.F) {
	f.Add(twoSentences)
	f.Add(tabbed("1 a a X X _ 9 dep _ SpaceAfter=No", "2 - - X X _ 2 dep _ SpaceAfter=No", "3 b b X X _ 1 dep _ _"))
	f.Fuzz(func(t *testing.T, text string) {
		sentences, _ := ReadTreebank(strings.NewReader(text))
		for _, s := range sentences {
			letters := strings.Join(forms(s, strings.Clone), "")
			if joined := strings.Join(forms(joinHyphens(s), strings.Clone), ""); letters == "" || joined != letters {
				t.Errorf("the sentence %q is %q when its hyphens are joined", letters, joined)
			}
		}
	})
}
