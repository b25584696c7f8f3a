package build

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
)

// files returns the files that inputs stand for, and lists them in the manifest.
// key is where the configuration names them.
func (b *builder) files(ctx context.Context, key string, inputs []config.Input) ([]ingest.Source, error) {
	sources, listed, err := b.list(ctx, key, inputs)
	b.draft.Manifest.Inputs = append(b.draft.Manifest.Inputs, listed...)
	return sources, err
}

// list returns the files that inputs stand for, and the manifest's entry for each.
func (b *builder) list(ctx context.Context, key string, inputs []config.Input) (all []ingest.Source, listed []bundle.File, err error) {
	resolved, err := b.config.Resolve(key, inputs)
	if err != nil {
		return nil, nil, err
	}
	for _, in := range resolved {
		files, _, err := ingest.List([]ingest.Source{{Path: in.Path, Encoding: in.Encoding}})
		if err != nil {
			return nil, nil, err
		}
		for _, file := range files {
			f, err := b.identify(ctx, in, file.Path)
			if err != nil {
				return nil, nil, err
			}
			if in.SHA256 != "" && !strings.EqualFold(in.SHA256, f.SHA256) {
				return nil, nil, fmt.Errorf("%s: its SHA-256 is %s, but %s asks for %s", file.Path, f.SHA256, key, in.SHA256)
			}
			f.Path, f.Use, f.Credit = b.config.Relative(file.Path), key, cmp.Or(in.Credit, b.credit(key, file.Path))
			f.URL = in.URL
			listed = append(listed, f)
		}
		all = append(all, files...)
	}
	if len(all) > 0 {
		_, _, err = ingest.List(all) // which refuses a file that two inputs match
	}
	return all, listed, err
}
