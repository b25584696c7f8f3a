package dssm

import (
	"reflect"
	"testing"
)

// Saved models depend on these rows.
func TestTrigramRowsArePinned(t *testing.T) {
	got := [][]int{trigramRows("cat"), trigramRows("é")}
	if want := [][]int{{2638, 4031, 2297}, {3119}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
