package build

import (
	"cmp"
	"context"
	"io"
	"path/filepath"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/report"
	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/internal/summary"
)

func planReport(_ context.Context, b *builder) (stage, error) {
	return stage{"write the report", func(ctx context.Context) (*summary.Section, error) {
		return summary.New("report: %s", filepath.Join(b.dir, bundle.ReportFile)), b.writeReport(ctx)
	}}, nil
}

func (b *builder) writeReport(ctx context.Context) error {
	if path, ok := b.standingReport(ctx); ok {
		return b.draft.Write(bundle.ReportFile, staging.CopyOf(path))
	}
	preview, err := b.draft.Preview(ctx)
	if err != nil {
		return err
	}
	defer preview.Close()
	return b.draft.Write(bundle.ReportFile, func(w io.Writer) error {
		return report.Write(ctx, w, preview, report.Options{Previous: cmp.Or(b.Previous, b.draft.Target()), Warn: b.Report.Warn})
	})
}

// standingReport returns the report of the bundle being replaced, if this build only
// repeats that one. A new report would differ, since it would compare the bundle
// with itself, and it would lose the account of the last real change.
func (b *builder) standingReport(ctx context.Context) (path string, ok bool) {
	fingerprint := b.draft.Manifest.Fingerprint
	if fingerprint == "" || b.Previous != "" || b.Force {
		return "", false
	}
	old, err := bundle.Open(b.draft.Target())
	if err != nil {
		return "", false
	}
	defer old.Close()
	path = filepath.Join(old.Dir, bundle.ReportFile)
	found, err := bundle.Digest(ctx, path)
	return path, err == nil && old.Manifest.Fingerprint == fingerprint && old.SHA256(bundle.ReportFile) == found.SHA256
}
