package report

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/cwi/wrobel2016"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/dssm/pereira2017"
	"github.com/lexmill/lexmill/train/metrics"
	"github.com/lexmill/lexmill/train/rank"
)

// measured is as much of metrics.json as the page shows. Tests are by file, and a
// stage that did not run is nil.
type measured struct {
	CWI *struct {
		Rule struct {
			cwi.Report
			Test map[string]cwi.Assessment `json:"test"`
		} `json:"rule"`
		Best struct {
			cwi.BestReport
			Test map[string]cwi.Assessment `json:"test"`
		} `json:"best"`
	} `json:"cwi"`
	CWIStudy *wrobel2016.Result `json:"cwi_study"`

	Ranker *struct {
		rank.Report
		Test map[string]rank.Evaluation `json:"test"`
	} `json:"ranker"`
	DSSM struct {
		CrossValidation dssm.Comparison `json:"cross_validation"`
		Test            map[string]struct {
			dssm.Comparison
			Generated metrics.ListScores `json:"generated"`
		} `json:"test"`
	} `json:"dssm"`
	DSSMStudy *pereira2017.Result `json:"dssm_study"`
}

func readMetrics(b *bundle.Bundle) (m measured, err error) {
	if !b.Has(bundle.MetricsFile) {
		return m, nil
	}
	data, err := os.ReadFile(filepath.Join(b.Dir, bundle.MetricsFile))
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	if err != nil {
		return m, fmt.Errorf("%s: %w", bundle.MetricsFile, err)
	}
	return m, nil
}

// outputs returns the bundle's files whose names begin with a prefix, in order.
func outputs(b *bundle.Bundle, prefix string) (names []string) {
	for _, f := range b.Manifest.Outputs {
		if strings.HasPrefix(f.Path, prefix) {
			names = append(names, f.Path)
		}
	}
	slices.Sort(names)
	return names
}
