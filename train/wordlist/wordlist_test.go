package wordlist

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
)

// reloaded returns what Load makes of what Save writes.
func reloaded[T interface{ Save(io.Writer) error }](t testing.TB, list T, load func([]byte) (T, error)) T {
	t.Helper()
	var file bytes.Buffer
	if err := list.Save(&file); err != nil {
		t.Fatal(err)
	}
	list, err := load(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// frequencies describes a list as "word=TF/DF … of TF/DF", or gives its error.
func frequencies(t testing.TB, text string, c Columns) string {
	f, err := c.ReadFrequencies(strings.NewReader(text), "f", nil)
	if err != nil {
		return err.Error()
	}
	f = reloaded(t, f, LoadFrequencies)
	show := func(c Counts) string { return strings.TrimSuffix(fmt.Sprintf("%d/%d", c.TF, c.DF), "/0") }
	var s strings.Builder
	for word := range f.Words() {
		fmt.Fprintf(&s, "%s=%s ", word, show(f.Word(strings.ToUpper(word))))
	}
	return s.String() + "of " + show(f.Total())
}

func lexicon(t testing.TB, text string, c Columns) string {
	l, err := c.ReadLexicon(strings.NewReader(text), "f", nil)
	if err != nil {
		return err.Error()
	}
	l = reloaded(t, l, LoadLexicon)
	var entries []string
	for word := range l.Words() {
		if rating, ok := l.Rating(word); ok {
			word += fmt.Sprint("=", rating)
		}
		entries = append(entries, word)
	}
	return strings.Join(entries, "|")
}

// matches accepts the beginning of an error, and otherwise only the whole.
func matches(got, want string) bool {
	return got == want || strings.HasPrefix(want, "f:") && strings.HasPrefix(got, want)
}

var frequencyForms = []string{
	"the\t12345\ncat\t678\nyak\t9",
	"\uFEFFthe 12345\r\n\r\ncat 678\r\nyak 9\r\n",
	"the 12345\rcat 678\ryak 9\r",
	"  12345 the\n    678 cat\n      9 yak\n  13032 total",
	"the\t\t12345\ncat\t678\nyak\t\t\t9",
	"THE,12000\ncat,678\nthe,345\nYak,9\n,\n",
	"the, 12345\ncat, 678\nyak, 9",
	"the 12,345\ncat 678\nyak 9",
	"12,345 the\n678 cat\n9 yak",
	"the;12.345\ncat;678\nyak;9",
	"the;12 345,00\ncat;678,00\nyak;9,00",
	"the\t12'345\ncat\t678.0\nyak\t9e0",
	"sep=,\n\"Word\",\"Count\"\n\"the\",\"12,345\"\n\"cat\",\"678\"\n\"yak\",\"9\"",
	"'the',12345\n'cat',678\n'yak',9",
	"My list, 2nd edition;;\n;;\nRank;Word;Freq\n1;the;12345\n2;cat;678\n3;yak;9\n;;13032",
	"Top 3\nword count\nthe 12345\ncat 678\nyak 9",
	"# Made in 2020\n# word count\nthe 12345\n# pets\ncat 678\nyak 9",
	"Wort\tAnzahl\nthe\t12345\ncat\t678\nyak\t9\nTotal\t13032",
	"1. the 12345\n2. cat 678\n3. yak 9",
	",word,n\n0,the,12345\n1,cat,678\n2,yak,9",
	"word,pos,count,per million\nthe,det,12345,9.5\ncat,noun,678,0.5\nyak,noun,9,0.1",
	"word,count\nthe,12345\ncat,678\nword,count\nyak,9",
	"the,12345\ncat,678\nword,count\nyak,9",
	"```\n|the|12345|\n|cat|678|\n|yak|9|\n```",
}

func TestFormsOfOneFrequencyList(t *testing.T) {
	for _, text := range frequencyForms {
		if got := frequencies(t, text, Columns{}); got != "the=12345 cat=678 yak=9 of 13032" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestFrequencies(t *testing.T) {
	const videos = "word\tcount\tvideos\tchannels\n[TOTAL]\t90\t9\t5\ntotal\t20\t8\t4\nTotal\t7\t3\t3\nyak\t2\t1\t1"
	for _, c := range []struct {
		text    string
		columns Columns
		want    string
	}{
		{videos, Columns{TF: "Count", DF: "channels"}, "total=27/5 yak=2/1 of 90/5"},
		{videos + "\nTotal\t119\t21\t13", Columns{DF: "3"}, "total=27/9 yak=2/1 of 90/9"},
		{"df,word,tf\n2,cat,5\n1,yak,3", Columns{}, "cat=5/2 yak=3/1 of 8/2"},
		{"total 9\ncat 3\nyak 2\nemu 1", Columns{}, "total=9 cat=3 yak=2 emu=1 of 15"},
		{"cat 9\nice cream 5\n1984 4\n\" 3\n# 2\n, 2\nword 1", Columns{}, `cat=9 ice cream=5 1984=4 "=3 #=2 ,=2 word=1 of 26`},
		{"\",\",7\n\"\"\"\",5\ndon’t,4\nnull,3", Columns{}, `,=7 "=5 don't=4 null=3 of 19`},
		{"cat noun 5\nyak noun 3", Columns{Word: "1"}, "cat=5 yak=3 of 8"},

		{videos, Columns{TF: "uses"}, `f:1: tf is "uses", but the columns are ["word" "count" "videos" "channels"]`},
		{videos, Columns{TF: "channels", DF: "count"}, `f:2: "[TOTAL]" has 5 uses in 90 documents`},
		{"cat 5\nyak 3", Columns{DF: "docs"}, "f:1: df is \"docs\", but the file has no header"},
		{"cat 5 2\nyak 3 1", Columns{}, `f:1: the columns ["2" "3"] all hold numbers`},
		{"cat noun 5\nyak noun 3", Columns{}, `f:1: the columns ["1" "2"] all hold words`},
		{"cat 1.234\nyak 1.100", Columns{}, `f:1: the mark in "1.234" may stand before decimals or between thousands`},
		{"cat\t1,234,567\nyak\t1.234.567", Columns{}, "f:2: \"1.234.567\", and \"1,234,567\" on line 1, use points and commas in different ways"},
		{"the,1,234\ncat,678\nyak,9", Columns{}, "f:1: has 3 columns, and the table has 2"},
		{"word,count\nthe,1,234\ncat,5,678", Columns{}, "f:2: has 3 columns, and the table has 2"},
		{"the 1 234\ncat 678\nyak 9", Columns{}, "f:1: has 3 columns"},
		{"the\t12x\ncat\t678\nyak\t9", Columns{}, `f:1: "the" has "12x" where a number should be`},
		{"the\t12\ncat\nyak\t9", Columns{}, `f:2: "cat" has no count`},
		{"the\t12\ncat,5\nyak\t9", Columns{}, `f:2: the other lines have '\t' between their columns`},
		{"the 7.73\ncat 4.8", Columns{}, `f:1: "7.73" is not a count`},
		{"the 5\ncat -4", Columns{}, `f:2: "-4" is not a count`},
		{"the 1e30\ncat 4", Columns{}, "f:1: \"1e30\" is more than the limit"},
		{"the 1\ncat 2\nyak 3", Columns{}, "f:1: the numbers look like ranks"},
		{"word,rank\ncat,70\nthe,1", Columns{}, "f:2: the numbers look like ranks"},
		{"Words of 2020\nthe 12\ncat 5", Columns{}, "f:1: \"Words of 2020\" may be a title or a row"},
		{"the\ncat", Columns{}, "f:1: found no column of counts"},
		{"t\x00h\x00", Columns{}, "f:1: not text"},
		{"\n,,\n", Columns{}, "f: holds no words"},
	} {
		if got := frequencies(t, c.text, c.columns); !matches(got, c.want) {
			t.Errorf("%q, %+v:\n got %s\nwant %s", c.text, c.columns, got, c.want)
		}
	}
}

var lexicons = map[string]string{
	"cat\nYak\n\ncat\r\n":                               "cat|yak",
	"Word\ncat\nyak":                                    "cat|yak",
	"My words\nword\ncat\nyak":                          "cat|yak",
	"cat yak emu\nowl hen\nelk":                         "cat|yak|emu|owl|hen|elk",
	"cat, ice cream; yak,\nemu, owl.":                   "cat|ice cream|yak|emu|owl",
	"word, work, world\nyak, emu, owl":                  "word|work|world|yak|emu|owl",
	"cat\nice cream\ncatch 22\nyak\nemu":                "cat|ice cream|catch 22|yak|emu",
	"cat\ndisc/disk\nfar (further\nfurthest)\nfly (v.)": "cat|disc|disk|far|further|furthest|fly",
	"# mine\nAnimals:\n- cat\n• \"yak\"\n* Mr.":         "cat|yak|mr.",
	"cat - a pet\nx-ray – a picture, of bones\nyak=ox":  "cat|x-ray|yak",
	"word\tmeaning\ncat\ta pet\nyak\tan ox":             "cat|yak",
	"['cat', 'yak']":                                    "cat|yak",
	"1. cat\n2. yak\n3. emu":                            "cat|yak|emu",
	"word,level\ncat,A1\nyak,C2":                        "cat|yak",
	"cat\tA1\nyak\tC2\nhen\tA1\nemu\tC2":                "cat|yak|hen|emu",
	"cat\t1.5\nCat\t2.5\nyak\tNA\nemu\t-3\nowl":         "cat=2|yak|emu=-3|owl",
	"cat 1,5\nyak 4,125":                                "cat=1.5|yak=4.125",
	"cat;1,500\nyak;4,125":                              "cat=1.5|yak=4.125",
	"1.500,cat\n4.125,yak":                              "cat=1.5|yak=4.125",
	"cat 1\nyak 2\nemu 3":                               "cat=1|yak=2|emu=3",
	"cat 1.1\nyak 2.2\nTotal 3.3":                       "cat=1.1|yak=2.2",
	"cat 1\nyak 4\nemu 4\nTotal 5":                      "cat=1|yak=4|emu=4|total=5",
	"id,word,score,sd\n7,cat,2,0.5\n9,yak,4,0.1":        "cat=2|yak=4",

	"cat\t1,500\nyak\t4,125":        `f:1: the mark in "1,500"`,
	"cat,1,5\nyak,4,25":             `f:1: the columns ["2" "3"] all hold numbers`,
	"cat\t2\nyak\thard\nemu\t1":     `f:2: "yak" has "hard" where a number should be`,
	"cat\nyak\nemu\t3\nowl\nhen":    `f:3: "emu\t3" has a number, but most lines have none`,
	"word,score\n\"a\nb\",2\nyak,4": "f:2: a quote is not closed",
	"cat: a pet\nyak: an ox":        `f:1: "cat: a pet" could be a word and its meaning`,
	"1.5\n2.5":                      "f:2: most lines hold a number and no word",
	"word,rating\n":                 "f: holds no words",
}

func TestLexicons(t *testing.T) {
	for text, want := range lexicons {
		if got := lexicon(t, text, Columns{}); !matches(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	if got := lexicon(t, "Item,Age,SD\ncat,3.5,1\nyak,9,2", Columns{Rating: "age"}); got != "cat=3.5|yak=9" {
		t.Errorf("with the rating named: %s", got)
	}
}

func TestALineThatIsPassedOverGetsAWarning(t *testing.T) {
	for text, want := range map[string]string{
		"word,count\ncat,5\nyak,3":     "",
		"# note\ncat,5\nyak,3":         "",
		"the,\ncat,5\nyak,3":           `f:1: took "the," for a title`,
		"the,many\ncat,5\nyak,3":       `f:1: took "the,many" for a header`,
		"word,count\ncat,5\n,1\nyak,3": "f:3: left out a count that has no word",
	} {
		var got string
		if _, err := (Columns{}).ReadFrequencies(strings.NewReader(text), "f", func(msg string) { got += msg }); err != nil || got != want {
			t.Errorf("%q: warned %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestRealLists(t *testing.T) {
	opts := input.Options{Warn: func(msg string) { t.Error(msg) }}
	f, err := input.Parse(testenv.Data(t, "lists/tubelex-en.tsv.gz"), opts, Columns{TF: "count", DF: "channels"}.ReadFrequencies)
	if err != nil {
		t.Fatal(err)
	}
	if total, word := f.Total(), f.Word("Total"); total != (Counts{171805865, 68405}) || word != (Counts{15898, 6654}) {
		t.Errorf("the totals are %v, and the word's counts %v", total, word)
	}
	l, err := input.Parse(testenv.Data(t, "lists/ogden.txt"), opts, Columns{}.ReadLexicon)
	if err != nil {
		t.Fatal(err)
	}
	if l.Len() != 855 || !l.Has("gray") || !l.Has("Least") || l.Has("yak") || l.Rated() {
		t.Errorf("Ogden's list has %d words, or the wrong ones", l.Len())
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range frequencyForms {
		f.Add(text, "")
	}
	for text := range lexicons {
		f.Add(text, "2")
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		windows := strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", "\r\n")
		for _, c := range []Columns{{}, {Word: column}, {TF: column, Rating: column}, {DF: column}} {
			for _, describe := range []func(testing.TB, string, Columns) string{frequencies, lexicon} {
				if a, b := describe(t, text, c), describe(t, windows, c); a != b && !strings.Contains(text, "\r\r") {
					t.Errorf("%s, but with CRLF %s", a, b)
				}
			}
		}
	})
}
