package report

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/diff"
)

// changes is the section on what differs from the last release. Without one that
// can be read, it has no Report.
type changes struct {
	*diff.Report
	Unreadable bool
	Moved      []diff.Score // by enough to show, or on one side only
	Steady     uint64       // the other scores
}

// movers is the length of each list of words.
const movers = 6

func changesSince(ctx context.Context, previous string, b *bundle.Bundle) (changes, error) {
	if _, err := os.Stat(filepath.Join(previous, bundle.ManifestFile)); previous == "" || errors.Is(err, fs.ErrNotExist) {
		return changes{}, nil
	}
	before, err := bundle.Open(previous)
	if err != nil {
		return changes{Unreadable: true}, err
	}
	defer before.Close()
	r, err := diff.Skim(ctx, before, b, movers)
	if err != nil {
		return changes{Unreadable: true}, err
	}
	c := changes{Report: r}
	for _, s := range r.Scores {
		if s.A != nil && s.B != nil && gain(*s.A, *s.B) == noChange {
			c.Steady++
		} else {
			c.Moved = append(c.Moved, s)
		}
	}
	return c, nil
}
