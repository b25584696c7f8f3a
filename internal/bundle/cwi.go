package bundle

import (
	"fmt"

	"github.com/lexmill/lexmill/train/cwi"
)

// BestFile holds the model of complex words that is named best.
const BestFile = "cwi/best.json"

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
