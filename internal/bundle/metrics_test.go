package bundle_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/store"
)

func TestNewerMetricsAreNotRevised(t *testing.T) {
	d, err := bundle.Begin(filepath.Join(t.TempDir(), "b"))
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	for format, want := range map[int]error{bundle.MetricsFormat: nil, bundle.MetricsFormat + 1: store.ErrNewer} {
		if err := d.WriteJSON(bundle.MetricsFile, map[string]any{"format": format, "later": true}); err != nil {
			t.Fatal(err)
		}
		if sections, err := d.Metrics(); !errors.Is(err, want) || err == nil && sections["later"] == nil {
			t.Errorf("format %d: got %s, %v", format, sections, err)
		}
	}
}
