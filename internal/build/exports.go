package build

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path"

	"github.com/dustin/go-humanize"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/summary"
)

// exportSteps writes the exports anew at the end of every run, so that none can be
// older than its model. They are those that the configuration lists, or if it
// lists none, those of the bundle that is being trained anew.
func (b *builder) exportSteps() []step {
	if len(b.config.Exports) > 0 {
		b.record("exports", b.config.Exports)
	}
	if b.draft.Manifest.Configuration["exports"] == nil {
		return nil
	}
	return steps(nil, planExports)
}

func planExports(_ context.Context, b *builder) (stage, error) {
	specs, err := recordedExports(b.draft.Manifest)
	if err != nil {
		return stage{}, fmt.Errorf("%s: its %s is damaged: %w", b.dir, bundle.ManifestFile, err)
	}
	return stage{"write exports", func(ctx context.Context) (*summary.Section, error) {
		preview, err := b.draft.Preview(ctx)
		if err != nil {
			return nil, err
		}
		defer preview.Close()
		s := summary.New("exports")
		for _, spec := range specs {
			if err := b.export(ctx, preview.Source(), spec, s); err != nil {
				return nil, fmt.Errorf("export %s: %w", spec.Out, err)
			}
		}
		return s, nil
	}}, nil
}

func recordedExports(m bundle.Manifest) (specs []export.Spec, err error) {
	text, err := json.Marshal(m.Configuration["exports"])
	if err == nil {
		err = json.Unmarshal(text, &specs)
	}
	for i := 0; i < len(specs) && err == nil; i++ {
		err = specs[i].Settle(func(key string) string { return key })
	}
	if err != nil {
		return nil, err
	}
	return specs, config.CheckExportNames(specs)
}

func (b *builder) export(ctx context.Context, from bundle.Source, spec export.Spec, s *summary.Section) error {
	spec.Out = path.Join(bundle.ExportsFolder, spec.Out)
	var result export.Result
	err := b.draft.Write(spec.Out, func(w io.Writer) (err error) {
		result, err = export.Write(ctx, w, from, spec)
		return err
	})
	// A bundle that is trained stage by stage may not have the model yet.
	if piecemeal := b.draft.Manifest.Fingerprint == ""; piecemeal && export.IsAbsent(err) {
		b.Report.Warn(fmt.Sprintf("%s is left out: %v", spec.Out, err))
		s.Add(spec.What, "%s: left out", spec.Out)
		return os.Remove(b.draft.Path(spec.Out))
	}
	if err != nil {
		return err
	}
	info, err := os.Stat(b.draft.Path(spec.Out))
	if err != nil {
		return err
	}
	s.Add(spec.What, "%s, %s: %s", spec.Out, humanize.Bytes(uint64(info.Size())), result.Note)
	if name := spec.MetadataFile(); name != "" {
		return b.draft.Write(name, result.WriteMetadata)
	}
	return nil
}
