package bundle

import (
	"errors"
	"fmt"
	"testing"

	"github.com/lexmill/lexmill/store"
)

func TestNewerMetricsAreRefused(t *testing.T) {
	for format, want := range map[int]error{MetricsFormat: nil, MetricsFormat + 1: store.ErrNewer} {
		sections, err := parseMetrics[map[string]any](fmt.Appendf(nil, `{"format": %d, "later": true}`, format))
		if !errors.Is(err, want) || err == nil && sections["later"] == nil {
			t.Errorf("format %d: got %v, %v", format, sections, err)
		}
	}
}
