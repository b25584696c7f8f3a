package bundle

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/lexmill/lexmill/store"
)

// MetricsFormat is the version of metrics.json.
const MetricsFormat = 1

// Metrics returns the sections of the draft's metrics.json. A newer file is refused,
// since to change one section would leave the others under the wrong version.
func (d *Draft) Metrics() (sections map[string]json.RawMessage, err error) {
	if !d.has(MetricsFile) {
		return nil, nil
	}
	data, err := os.ReadFile(d.Path(MetricsFile))
	if err == nil {
		err = checkMetricsFormat(data)
	}
	if err == nil {
		err = json.Unmarshal(data, &sections)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", MetricsFile, err)
	}
	return sections, nil
}

func checkMetricsFormat(data []byte) error {
	var header struct{ Format int }
	if err := json.Unmarshal(data, &header); err != nil {
		return err
	}
	if header.Format > MetricsFormat {
		return fmt.Errorf("%w: it has format %d, and this release reads up to %d", store.ErrNewer, header.Format, MetricsFormat)
	}
	return nil
}
