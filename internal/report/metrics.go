package report

import (
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/train/cwi/wrobel2016"
	"github.com/lexmill/lexmill/train/dssm/pereira2017"
)

// measured is as much of metrics.json as the page shows. A stage that did not run is nil.
type measured struct {
	bundle.Metrics
	CWIStudy  *wrobel2016.Result  `json:"cwi_study"`
	DSSMStudy *pereira2017.Result `json:"dssm_study"`
}
