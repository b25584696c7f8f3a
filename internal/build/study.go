package build

import (
	"context"
	"io"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/cwi/wrobel2016"
	"github.com/lexmill/lexmill/train/gold"
)

const (
	studySection  = "cwi_study" // of metrics.json
	figuresFolder = "cwi/figures/"
)

// planStudy must follow planCWI, which checks and records the gold files.
func planStudy(_ context.Context, b *builder) (stage, error) {
	return stage{"study cwi", b.runStudy}, nil
}

func (b *builder) runStudy(ctx context.Context) (*summary.Section, error) {
	train, err := b.labelledRows(ctx, "cwi.train", b.config.CWI.Train, wrobel2016.Quorum)
	if err != nil {
		return nil, err
	}
	if reason := wrobel2016.Check(train); reason != nil {
		return summary.New("study of the CWI paper: left out, because %v", reason), nil
	}
	test, err := b.labelledRows(ctx, "cwi.test", b.config.CWI.Test, 1)
	if err != nil {
		return nil, err
	}
	res, release, err := b.draft.Resources()
	if err != nil {
		return nil, err
	}
	defer release()
	r, err := wrobel2016.Run(ctx, wrobel2016.Gather(train, test, res), wrobel2016.Options{Seed: b.config.Seed, Workers: b.Workers})
	if err != nil {
		return nil, err
	}
	for _, f := range r.Figures {
		err := b.draft.Write(figuresFolder+f.File, func(w io.Writer) error {
			_, err := w.Write(f.SVG)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return describeStudy(r), b.saveMetrics(studySection, r)
}

// labelledRows returns the rows of the files that are like CWI-2016's, with so many
// annotators or more. The files' warnings have been given already.
func (b *builder) labelledRows(ctx context.Context, key string, inputs []config.Input, annotators int) ([]gold.Row, error) {
	unrecorded := builder{config: b.config, draft: new(bundle.Draft)}
	sources, err := unrecorded.files(ctx, key, inputs)
	if err != nil {
		return nil, err
	}
	var rows []gold.Row
	for _, src := range sources {
		set, err := input.Parse(src.Path, input.Options{Encoding: src.Encoding}, gold.Read)
		if err != nil {
			return nil, err
		}
		if set.Kind == gold.Labelled && len(set.Rows[0].Labels) >= annotators {
			rows = append(rows, set.Rows...)
		}
	}
	return rows, nil
}

// forgetStudy removes the section of an earlier run, whose figures went with the
// rest of their folder.
func (b *builder) forgetStudy() error {
	sections, err := b.draft.Metrics()
	if err != nil {
		return err
	}
	delete(sections, studySection)
	return b.draft.WriteJSON(bundle.MetricsFile, sections)
}

func describeStudy(r *wrobel2016.Result) *summary.Section {
	best := r.Features[0]
	s := summary.New("study of the CWI paper: %d features by %d classifiers, on %s rows", len(r.Features), len(best.Grid), summary.Number(r.Rows))
	s.Add("best", "G %.3f in %d-fold cross-validation, by %s (%s)", best.G.Ours, r.Folds, best.Name, best.Classifier)
	s.Add("bounds", "G %.3f, F %.3f with context; G %.3f, F %.3f without",
		r.WithContext.G.Score.Ours, r.WithContext.F.Score.Ours, r.WithoutContext.G.Score.Ours, r.WithoutContext.F.Score.Ours)
	for _, baseline := range r.Baselines {
		s.Add("baseline", "G %.3f, %s", baseline.G.Ours, baseline.Name)
	}
	s.Add("figures", "%d in %s", len(r.Figures), figuresFolder)
	if len(r.LeftOut) > 0 {
		s.Add("left out", "what needs %s", strings.Join(r.LeftOut, ", "))
	}
	return s
}
