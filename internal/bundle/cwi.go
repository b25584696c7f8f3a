package bundle

import (
	"fmt"
	"strings"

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
	if index(b.Manifest.Outputs, CWITrainedOnFile) < 0 {
		return nil, nil
	}
	return load(b, CWITrainedOnFile, "cwi", func(data []byte) ([]string, error) {
		return strings.Fields(string(data)), nil
	})
}

// CWIModels returns the names of the bundle's models of complex words, the best
// first.
func (b *Bundle) CWIModels() []string {
	var names []string
	if index(b.Manifest.Outputs, BestFile) >= 0 {
		names = append(names, "best")
	}
	if index(b.Manifest.Outputs, RuleFile) >= 0 {
		names = append(names, "rule")
	}
	return names
}

// CWI returns a model of complex words by name, or for "" the best that the
// bundle has. It is valid until the bundle is closed.
func (b *Bundle) CWI(name string) (cwi.Model, error) {
	switch hasBest := index(b.Manifest.Outputs, BestFile) >= 0; {
	case name == "best" || name == "" && hasBest:
		return load(b, BestFile, "cwi", func(data []byte) (cwi.Model, error) {
			res, err := b.Resources()
			if err != nil {
				return nil, err
			}
			return asModel(cwi.LoadBest(data, res))
		})
	case name == "rule" || name == "":
		return asModel(b.Rule())
	}
	return nil, fmt.Errorf("unknown model %q: use best or rule", name)
}

// asModel keeps a nil pointer from becoming a model that is not nil.
func asModel[M cwi.Model](m M, err error) (cwi.Model, error) {
	if err != nil {
		return nil, err
	}
	return m, nil
}
