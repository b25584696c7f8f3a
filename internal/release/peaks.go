package release

// A gate that looks only at the current release lets a score sink without end, by
// steps that are each allowed. So the file peaks.json keeps, for each release, the
// highest levels on the way to it since a fall was last accepted. They are by release,
// so that a rollback goes back to the peaks of its time.

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/lexmill/lexmill/internal/staging"
)

// levels are by corpus, and by the name of a score.
type levels struct {
	Documents map[string]float64 `json:"documents"`
	Tokens    map[string]float64 `json:"tokens"`
	Scores    map[string]float64 `json:"scores"`
}

// atLeast returns l, with each level raised to other's.
func (l levels) atLeast(other levels) levels {
	raise := func(own, other map[string]float64) map[string]float64 {
		own = maps.Clone(own)
		for name, level := range own {
			if peak, ok := other[name]; ok {
				own[name] = max(level, peak)
			}
		}
		return own
	}
	return levels{raise(l.Documents, other.Documents), raise(l.Tokens, other.Tokens), raise(l.Scores, other.Scores)}
}

const (
	peaksFile   = "peaks.json"
	peaksFormat = 1
)

type peaks struct {
	Format   int               `json:"lexmill_peaks_format"`
	Releases map[string]levels `json:"releases"`
}

// peaks returns those of each release that has any.
func (r *root) peaks() (map[string]levels, error) {
	data, err := os.ReadFile(r.path(peaksFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var p peaks
	if err == nil && (json.Unmarshal(data, &p) != nil || p.Format != peaksFormat) {
		err = fmt.Errorf("%s is damaged, or is not this version of lexmill's; move it away", r.path(peaksFile))
	}
	return p.Releases, err
}

// savePeaks adds those of a release, and forgets those of releases that are gone.
func (r *root) savePeaks(name string, highest levels) error {
	earlier, err := r.peaks()
	if err != nil {
		return err
	}
	names, err := r.releases()
	if err != nil {
		return err
	}
	p := peaks{peaksFormat, map[string]levels{name: highest}}
	for other, l := range earlier {
		if other != name && slices.Contains(names, other) {
			p.Releases[other] = l
		}
	}
	return staging.WriteFile(r.path(peaksFile), func(w io.Writer) error { return json.NewEncoder(w).Encode(p) })
}
