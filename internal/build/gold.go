package build

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
)

// A goldFile is the rows of one file.
type goldFile struct {
	name string // as the configuration gives it
	kind gold.Kind
	rows []gold.Row
}

func (f goldFile) set() *gold.Set { return &gold.Set{Kind: f.kind, Rows: f.rows} }

func rowsOf(files []goldFile) (rows []gold.Row) {
	for _, f := range files {
		rows = append(rows, f.rows...)
	}
	return rows
}

// goldSets reads the sets of one section of the configuration, each of which
// must be of one of the kinds.
func (b *builder) goldSets(ctx context.Context, section string, sets config.Sets, kinds ...gold.Kind) (train, tests []goldFile, err error) {
	read := func(key string, inputs []config.Input) (files []goldFile, err error) {
		sources, err := b.files(ctx, key, inputs)
		if err != nil {
			return nil, err
		}
		for _, src := range sources {
			set, err := input.Parse(src.Path, input.Options{Encoding: src.Encoding, Warn: b.Report.Warn}, gold.Read)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(kinds, set.Kind) {
				return nil, fmt.Errorf("%s: %s cannot use this file, whose rows are %s", src.Path, key, set.Kind)
			}
			files = append(files, goldFile{b.config.Relative(src.Path), set.Kind, set.Rows})
		}
		return files, nil
	}
	if train, err = read(section+".train", sets.Train); err != nil {
		return nil, nil, err
	}
	if tests, err = read(section+".test", sets.Test); err != nil {
		return nil, nil, err
	}
	return train, tests, b.holdOut(section, rowsOf(train), tests)
}

// negligible is the share of a test file that may also be training rows, and be scored
// as its authors scored it. CWI-2016 has 9 such rows in 88,221.
const negligible = 0.001

// holdOut keeps a training score from being called a test's. The rankers' stages leave
// out training sentences themselves, since they must guard their resources from all.
func (b *builder) holdOut(section string, train []gold.Row, tests []goldFile) error {
	for i, f := range tests {
		var fresh []gold.Row
		if f.kind.IsComplexity() {
			fresh = heldout.WithoutWords(f.rows, train)
		} else {
			fresh = heldout.Without(f.rows, heldout.Fingerprints(train))
		}
		switch seen := len(f.rows) - len(fresh); {
		case len(fresh) == 0:
			return fmt.Errorf("%s: every row is also in %s.train, so it cannot test the model; take it out of %[2]s.test, and go by the scores of cross-validation", f.name, section)
		case f.kind.IsComplexity() && float64(seen) > negligible*float64(len(f.rows)):
			b.Report.Warn(fmt.Sprintf("%s: its test scores leave out %s of its %s rows, which %s.train has too", f.name, summary.Number(seen), summary.Number(len(f.rows)), section))
			tests[i].rows = fresh
		}
	}
	return nil
}

// saveMetrics replaces one section of metrics.json.
func (b *builder) saveMetrics(section string, metrics any) error {
	earlier, err := b.draft.Metrics()
	if err != nil {
		return err
	}
	all := map[string]any{}
	for key, value := range earlier {
		all[key] = value
	}
	var encoded bytes.Buffer
	enc := json.NewEncoder(&encoded)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(metrics); err != nil {
		return err
	}
	b.metrics[section] = encoded.Bytes()
	all["format"], all[section] = bundle.MetricsFormat, b.metrics[section]
	if b.draft.Manifest.Sample {
		all["note"] = sampleNote
	}
	return b.draft.WriteJSON(bundle.MetricsFile, all)
}
