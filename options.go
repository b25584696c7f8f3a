package lexmill

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/simplify"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/rank"
)

// Options choose the models, and fit them to a reader. They match the commands' flags.
// A nil *Options, like the zero value of each field, means the default. They may
// differ from call to call, and those that do not concern a method do not alter its
// answer, though an invalid value may still be an error.
type Options struct {
	// Model names the model of complex words: "best", or "rule" for a threshold on
	// document frequency. The default is the best that the bundle has.
	Model string

	// Objective is the score that the model's threshold was chosen for: "g", the
	// default, finds more words complex, and "f" finds fewer, more precisely.
	Objective string

	// Known and Unknown list words and phrases that the reader knows, and does not. They
	// settle those and their inflections. Many easy words in Unknown also make all others
	// harder. No word may be in both. A call takes time in proportion to their length.
	Known, Unknown []string

	// Ranker names what orders substitutes: "best", the default; "dssm"; or
	// "frequency", in the corpus named simple.
	Ranker string

	// Confidence is the least that Simplify needs to change a word, up to 1. Higher
	// changes less, and is more often right. Zero means the default, now 0.55, and a
	// negative value means that any will do.
	Confidence float64
}

// resolve checks the options, and fills in their defaults. Whether a model exists is
// for the bundle to say.
func (o *Options) resolve() (bundle.SimplifierOptions, error) {
	o = cmp.Or(o, &Options{})
	objective := cwi.Objective(strings.ToLower(o.Objective))
	switch {
	case objective != "" && objective != cwi.G && objective != cwi.F:
		return bundle.SimplifierOptions{}, fmt.Errorf("unknown objective %q: use g or f", objective)
	case o.Confidence > 1 || math.IsNaN(o.Confidence):
		return bundle.SimplifierOptions{}, fmt.Errorf("the confidence is %v, but must be a number up to 1, such as 0.8", o.Confidence)
	}
	return bundle.SimplifierOptions{
		MarkerOptions: bundle.MarkerOptions{Model: strings.ToLower(o.Model), Objective: objective, Known: o.Known, Unknown: o.Unknown},
		Ranker:        strings.ToLower(o.Ranker),
		Confidence:    max(cmp.Or(o.Confidence, simplify.DefaultConfidence), 0),
		Workers:       runtime.GOMAXPROCS(0),
	}, nil
}

func (o *Options) marker(b *bundle.Bundle) (*cwi.Marker, error) {
	resolved, err := o.resolve()
	if err != nil {
		return nil, err
	}
	return b.Marker(resolved.MarkerOptions)
}

func (o *Options) simplifier(b *bundle.Bundle) (*simplify.Simplifier, error) {
	resolved, err := o.resolve()
	if err != nil {
		return nil, err
	}
	return b.Simplifier(resolved)
}

func (o *Options) ranker(b *bundle.Bundle) (rank.Ranker, error) {
	return b.Ranker(strings.ToLower(cmp.Or(o, &Options{}).Ranker))
}
