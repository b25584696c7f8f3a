package tokenize

import (
	"strings"
	"testing"
	"unicode"
)

var keyCases = []struct{ token, key string }{
	{"", ""},
	{"Mill-9_@[Z", "mill-9_@[z"},
	{"CAFE\u0301", "café"},
	{"O’Clock", "o'clock"},
	{"МЕЛЬНИЦА", "мельница"},
	{"ΣΕΙΣΜΌΣ", "σεισμός"},
	{"ΟΔΟΣ-ΟΔΟΣ’", "οδος-οδος'"},
	{"2Σ", "2σ"},
	{"πσ", "πσ"},
	{"İΣ\xff", "iς\xff"},
	{"İz", "iz"},
	{"I\u0307z", "iz"},
	{"J\u030c", "ǰ"},
	{"Oﬃce", "office"},
	{"ﬁ\u0301", "fí"},
	{"O´Clock", "o'clock"},
	{"Œuvre", "œuvre"},
	{"A\xffB", "a\xffb"},
}

func TestKey(t *testing.T) {
	for _, tc := range keyCases {
		if got := Key(tc.token); got != tc.key {
			t.Errorf("Key(%+q) = %+q, want %+q", tc.token, got, tc.key)
		}
	}
	checkKey(t, "A"+strings.Repeat("\u0323\u0301", 40))
	for r := range rune(0x20000) {
		checkKey(t, string(r))
	}
}

func TestIsWord(t *testing.T) {
	for want, keys := range map[bool]string{true: "a 7 's u.s. 東京 ٣ é", false: ". `` -- $ _ 🙂 \ufffd \xff"} {
		for key := range strings.FieldsSeq(keys) {
			if IsWord(key) != want {
				t.Errorf("IsWord(%q) = %t", key, !want)
			}
		}
	}
}

func TestLemma(t *testing.T) {
	const pairs = `mills:mill geese:goose went:go is:be better:good worst:bad n't:not singing:sing façades:façade
		blogs:blog as:as first:first third:third also:also number:number vaguely:vaguely physics:physics
		building:building buildings:building zzyzx:zzyzx 東京:東京 :`
	for pair := range strings.FieldsSeq(pairs) {
		key, want, _ := strings.Cut(pair, ":")
		if got := Lemma(key); got != want {
			t.Errorf("Lemma(%q) = %q, want %q", key, got, want)
		}
	}
}

func TestEveryLemmaIsAKey(t *testing.T) {
	d, n := english(), 0
	for _, e := range d.entries {
		if e.form == 0 {
			continue
		}
		n++
		lemma := d.word(e.lemma)
		if Key(lemma) != lemma || !IsWord(lemma) || strings.ContainsFunc(lemma, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Errorf("%q has the lemma %+q", d.word(e.form), lemma)
		}
	}
	if n < 40_000 || n > len(d.entries)/2 {
		t.Errorf("the dictionary has %d forms in %d entries", n, len(d.entries))
	}
}

func TestNoAllocation(t *testing.T) {
	text := []byte(`“Don’t,” said the Dr. at www.example.org. Cafés—naïve ones—in МОСКВА were "closed" (e.g. No. 5) in the U.S.`)
	var s Scanner
	var key []byte
	lemmas := 0
	allocs := testing.AllocsPerRun(10, func() {
		for s.Reset(text); s.Scan(); {
			for _, token := range s.Sentence() {
				key = AppendKey(key[:0], token.Text)
				lemmas += len(Lemma(string(key)))
			}
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
}
