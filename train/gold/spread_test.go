package gold_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/gold"
)

func TestSubstitutesInOneCell(t *testing.T) {
	const header, instance = "sentence\tword\tsubstitutes\n", "we saw a myriad of cats\tmyriad\t"
	want := []string{"1,000 or so", "host", "lot"}
	for _, cell := range []string{"1,000 or so, host, lot", "1,000 or so;host;lot;", "['1,000 or so', 'host', 'lot']"} {
		set, err := gold.Read(strings.NewReader(header+instance+cell), "gold", nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range set.Rows[0].Candidates {
			got = append(got, c.Text)
		}
		lists, err := gold.ReadLists(strings.NewReader(instance+cell), "predictions", set.Rows)
		if err != nil || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(lists[0], want) {
			t.Errorf("%q: got %q, and predictions %q, %v", cell, got, lists, err)
		}
	}
}
