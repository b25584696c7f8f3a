package wordlist

import (
	"maps"
	"strings"
	"testing"
)

func TestLevelsAsPeopleSaveThem(t *testing.T) {
	want := Levels{"harbor": B1, "harbour": B1, "plane": A1, "ice cream": A2, "wry": C2}
	for _, text := range []string{
		"headword,pos,CEFR,notes\r\nharbor/harbour,noun,B1,\r\nplane,verb,C2,\"rare, now\"\r\nplane,noun,A1,\r\nice cream,noun,A2,\r\nwry,adjective,C2,\r\n",
		"\uFEFFMy list\n\nPOS;Level;Word\nnoun;b1;Harbor / Harbour\nnoun;a1;PLANE\n;;\nnoun;A2+;ice cream\nadjective;C2.1;wry",
		"1\tharbor/harbour\tB1\n2\tplane\tA1\n# foods\n3\tice cream\tA2\n4\twry\tC2\n",
		"harbor B1\nharbour B1\nplane A1\nice cream A2\nwry C2\n",
		"word,level\nharbor/harbour,B1\nplane,A1\nword,level\nice cream,A2\nwry,C2\n",
	} {
		if got, err := ReadLevels(strings.NewReader(text), "f", nil); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestLevelFaults(t *testing.T) {
	for text, want := range map[string]string{
		"apple\npear\n":                           "f:1: found no column of levels",
		"apple,A1\npear,D1\nfig,A2\n":             `f:2: "pear,D1" needs a word in column 1, and a level from A1 to C2 in column 2`,
		"apple,noun,A1\npear,A2,\nfig,A2,\n":      `f:1: "apple,noun,A1" needs a word in column 1, and a level from A1 to C2 in column 2`,
		"apple,A1\n,A2\n":                         "f:2:",
		"pos,level\nnoun,A1\n":                    "f:2: found no column of words",
		"word,level\n\"ice\ncream\",A1\nfig,A2\n": "f:2: a quote is not closed",
		"1,A1\n2,A2\n":                            "f:1: found no column of words",
	} {
		if _, err := ReadLevels(strings.NewReader(text), "f", nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: the error is %v, want %q", text, err, want)
		}
	}
}

func FuzzReadLevels(f *testing.F) {
	f.Add("Title\nword,pos,level\na/b,noun,A1\nc d,verb,c2+\n")
	f.Fuzz(func(t *testing.T, text string) {
		levels, err := ReadLevels(strings.NewReader(text), "f", nil)
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("%q does not name the file", err)
		}
		for word, l := range levels {
			if word == "" || l < A1 || l > C2 {
				t.Errorf("%q has the level %d", word, l)
			}
		}
	})
}
