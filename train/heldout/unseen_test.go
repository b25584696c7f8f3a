package heldout_test

import (
	"reflect"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/heldout"
)

// Bundles keep fingerprints. If a sentence's were to change, as it could with the
// tokeniser's keys, eval would silently score their models on training sentences.
func TestFingerprintsNeverChange(t *testing.T) {
	rows := fixture.Rows(t, "The Café 's 2 tides ebbed , Ωμέγα .\tebbed\tfell\n")
	want := []string{"8f3de8b8d634a9bd"} // the SHA-256 of "thecafs2tidesebbedωμέγα" begins so
	if got := heldout.Fingerprints(rows); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnseen(t *testing.T) {
	train := fixture.Rows(t, "The tide ebbed , slowly .\tebbed\t2\t1:fell\n")
	test := fixture.Rows(t, "the TIDE ebbed, slowly.\tebbed\tfell\nThe tide ebbed .\tebbed\tfell\n")
	if got := heldout.Unseen(test, heldout.Fingerprints(train)); !reflect.DeepEqual(got, test[1:]) {
		t.Errorf("got %+v", got)
	}
}
