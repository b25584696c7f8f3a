package build

// The study of the DSSM's paper runs in the DSSM's own stage. It needs that stage's
// measured rows and trials, which would take as long again to repeat.

import (
	"context"
	"errors"
	"path"

	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/dssm/pereira2017"
)

// studyDSSM returns nil if the study was not asked for, or the data is too small for it.
func studyDSSM(ctx context.Context, j *job, data pereira2017.Data, opts dssm.Options) (*pereira2017.Result, error) {
	if !j.config.Ranker.Study {
		return nil, nil
	}
	r, err := pereira2017.Run(ctx, data, opts)
	if errors.Is(err, pereira2017.ErrTooSmall) {
		return nil, nil
	}
	return r, err
}

func describeDSSMStudy(s *summary.Section, r *pereira2017.Result) {
	if r == nil {
		s.Add("study", "left out, because %v", pereira2017.ErrTooSmall)
		return
	}
	for _, size := range r.Sizes {
		s.Add("study", "%d units for the paper's DSSM with features %q", size.Ours, size.Features)
	}
	for _, table := range r.Tables {
		s.Add("study", "accuracy on %s, after selection:", path.Base(table.File))
		for _, line := range table.Lines {
			switch {
			case line.Candidates != pereira2017.Selected:
			case line.Paper != nil:
				s.Add("", "%.3f by %s, %s; the paper has %.3f", line.Ours.Accuracy, line.Ranker, line.Features, line.Paper.Accuracy)
			default:
				s.Add("", "%.3f by %s, %s", line.Ours.Accuracy, line.Ranker, line.Features)
			}
		}
	}
}
