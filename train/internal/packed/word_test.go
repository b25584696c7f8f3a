package packed_test

import (
	"testing"

	"github.com/lexmill/lexmill/train/internal/packed"
)

func TestFindWord(t *testing.T) {
	var x packed.Index
	for _, key := range []string{"first", "ﬁrst", "office"} {
		x.Add(key)
	}
	for word, want := range map[string]int{"First": 0, "ﬁRST": 1, "Oﬃce": 2, "ﬁsh": -1, "mill": -1} {
		if got, ok := x.FindWord(word); got != want || ok != (want >= 0) {
			t.Errorf("FindWord(%q) = %d, %t, want %d", word, got, ok, want)
		}
	}
}
