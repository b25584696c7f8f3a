package bundle

import (
	"cmp"
	"fmt"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi"
)

// The files of the models of complex words, besides the rule's.
const (
	BestFile         = "cwi/best.json"
	CWITrainedOnFile = "cwi/trained-on.txt"
)

// CWITrainedOn returns the fingerprints of the sentences that the models of complex
// words learnt from, or none if the bundle does not record them.
func (b *Bundle) CWITrainedOn() ([]string, error) {
	if !b.Has(CWITrainedOnFile) {
		return nil, nil
	}
	return load(b, CWITrainedOnFile, "cwi", parseFingerprints)
}

// CWIModels returns the names of the bundle's models of complex words, the best
// first.
func (b *Bundle) CWIModels() []string {
	var names []string
	if b.Has(BestFile) {
		names = append(names, "best")
	}
	if b.Has(RuleFile) {
		names = append(names, "rule")
	}
	return names
}

// CWI returns a model of complex words by name, or for "" the best that the
// bundle has. It is valid until the bundle is closed.
func (b *Bundle) CWI(name string) (cwi.Model, error) {
	switch b.CWIName(name) {
	case "best":
		return asModel(b.BestCWI())
	case "rule":
		return asModel(b.Rule())
	}
	return nil, fmt.Errorf("%w as %q: use best or rule", ErrNoModel, name)
}

// CWIName returns the name of the model that CWI looks for when given this one.
func (b *Bundle) CWIName(name string) string {
	if name == "" && b.Has(BestFile) {
		return "best"
	}
	return cmp.Or(name, "rule")
}

// BestCWI returns the model best, which is valid until the bundle is closed.
func (b *Bundle) BestCWI() (*cwi.Best, error) { return b.bestCWI.get(b.readBestCWI) }

func (b *Bundle) readBestCWI() (*cwi.Best, error) {
	return load(b, BestFile, "cwi", func(data []byte) (*cwi.Best, error) {
		res, err := b.Resources()
		if err != nil {
			return nil, err
		}
		return cwi.LoadBest(data, res)
	})
}

// MarkerOptions choose a model of complex words, and the reader to adapt it to.
type MarkerOptions struct {
	Model          string        // as for CWI
	Objective      cwi.Objective // "" means cwi.G
	Known, Unknown []string      // words that the reader knows, and does not
}

// Marker returns a marker, which is valid until the bundle is closed.
func (b *Bundle) Marker(o MarkerOptions) (*cwi.Marker, error) {
	model, err := b.CWI(o.Model)
	if err != nil {
		return nil, err
	}
	simple, err := b.Store.Corpus(train.SimpleCorpus)
	if err != nil {
		return nil, err
	}
	return o.Apply(model, simple)
}

// Apply returns a marker for a model that has been chosen already.
func (o MarkerOptions) Apply(model cwi.Model, counts train.Counts) (_ *cwi.Marker, err error) {
	if len(o.Known)+len(o.Unknown) > 0 {
		if model, err = cwi.Adapt(model, o.Known, o.Unknown); err != nil {
			return nil, err
		}
	}
	return &cwi.Marker{Model: model, Counts: counts, Objective: cmp.Or(o.Objective, cwi.G)}, nil
}

// asModel keeps a nil pointer from becoming a model that is not nil.
func asModel[M cwi.Model](m M, err error) (cwi.Model, error) {
	if err != nil {
		return nil, err
	}
	return m, nil
}
