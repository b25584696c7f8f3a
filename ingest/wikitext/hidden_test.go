package wikitext

import "testing"

func TestHiddenText(t *testing.T) {
	for src, want := range map[string]string{
		`It opened in <span style="display:none">01204</span>1204.`:            "It opened in 1204.",
		"One.\n<DIV style='color:red; Display: none'>\nSort key\n</div>\nTwo.": "One.\nTwo.",
		`A <span style="display:inline">shown</span> word.`:                    "A shown word.",
		`An <span style="display:none">unclosed tag costs nothing.`:            "An unclosed tag costs nothing.",
		`Write <span>display:none</span> to hide it.`:                          "Write display:none to hide it.",
	} {
		if got, err := NewConverter(Site{}).AppendProse(nil, []byte(src)); string(got) != want || err != nil {
			t.Errorf("%s gives %q, %v", src, got, err)
		}
	}
}
