// Package modelfile is the envelope of a saved model. Whatever holds the weights,
// a file names its format and version, and loading asks the same of each, in
// this order:
//
//  1. Is it of this format?
//  2. Is it newer than this release? Then nothing else in it need make sense.
//  3. Is it whole?
//  4. Do the resources at hand give the features that it was trained on?
//
// A model in [JSON] needs nothing more. One in another container puts the same
// questions through its [Format]. Large tables are package packed's.
package modelfile

import (
	"fmt"
	"slices"

	"github.com/lexmill/lexmill/store"
)

// A Header is what a file says of itself.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"` // from 1
}

// A Format is a kind of file.
type Format struct {
	Name    string // as files give it
	Version int    // which this release writes; it reads the earlier ones too
	Noun    string // what messages call such a file
}

// Header returns that of a file which this release writes.
func (f Format) Header() Header { return Header{f.Name, f.Version} }

// Check refuses a file of another format, and with [store.ErrNewer] one of a later version.
func (f Format) Check(h Header) error {
	switch {
	case h.Format != f.Name:
		return f.Damaged("its format is %.40q, not %q", h.Format, f.Name)
	case h.Version < 1:
		return f.Damaged("it has no version")
	case h.Version > f.Version:
		return fmt.Errorf("%w: the %s has version %d, and this release reads %d", store.ErrNewer, f.Noun, h.Version, f.Version)
	}
	return nil
}

// Damaged returns the error for a file that cannot be used, with a reason as for [fmt.Errorf].
func (f Format) Damaged(reason string, args ...any) error {
	return fmt.Errorf("not a lexmill %s, or a damaged one: %w", f.Noun, fmt.Errorf(reason, args...))
}

// Columns returns the place of each of a model's features among those at hand.
// Features are found by name, so a later release may add to them and reorder them,
// and one that comes to measure something else needs a new name.
func (f Format) Columns(features, atHand []string) ([]int, error) {
	columns := make([]int, len(features))
	for i, name := range features {
		if columns[i] = slices.Index(atHand, name); columns[i] < 0 {
			return nil, fmt.Errorf("the %s needs the feature %.60q, which these resources do not give; train it again on them", f.Noun, name)
		}
	}
	return columns, nil
}
