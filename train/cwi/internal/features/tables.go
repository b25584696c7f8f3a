package features

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/wordlist"
)

// Tables are what an Extractor needs besides its resources. No vote goes into them.
type Tables struct {
	// The resources in use.
	Corpora     []string `json:"corpora"`
	Frequencies []string `json:"frequencies"`
	Lexicons    []string `json:"lexicons"`
	WordNet     bool     `json:"wordnet"`
	Dimensions  int      `json:"dimensions"` // of the vectors, or 0

	Estimates map[string]Estimate `json:"estimates"` // by lexicon with ratings

	// Over the training words:
	Means       []float64 `json:"means"` // of each feature, before rarity weighs it
	Familiarity float64   `json:"familiarity"`
	Deviation   float64   `json:"deviation"` // of familiarity
}

// An Estimate gives the log-odds of a rating's place between a lexicon's extremes.
type Estimate struct {
	Lowest  float64       `json:"lowest"`
	Highest float64       `json:"highest"`
	Linear  *learn.Linear `json:"linear"`
}

func (e Estimate) share(rating float64) float64 {
	if e.Highest == e.Lowest {
		return 0.5
	}
	return (rating - e.Lowest) / (e.Highest - e.Lowest)
}

// Learn makes an extractor that uses all of res, and takes words for typical.
func Learn(ctx context.Context, res train.Resources, words []string) (*Extractor, error) {
	t := Tables{
		Corpora:     slices.Sorted(maps.Keys(res.Corpora)),
		Frequencies: slices.Sorted(maps.Keys(res.Frequencies)),
		Lexicons:    slices.Sorted(maps.Keys(res.Lexicons)),
		WordNet:     res.WordNet != nil,
		Estimates:   map[string]Estimate{},
	}
	// Roots are best sought in the plainest English.
	if i := slices.Index(t.Corpora, train.SimpleCorpus); i > 0 {
		t.Corpora[0], t.Corpora[i] = t.Corpora[i], t.Corpora[0]
	}
	if res.Vectors != nil && slices.ContainsFunc(t.Lexicons, func(name string) bool { return res.Lexicons[name].Rated() }) {
		t.Dimensions = res.Vectors.Dim()
	}
	e, err := bind(res, t, nil)
	if err != nil {
		return nil, err
	}
	for _, name := range t.Lexicons {
		if l := res.Lexicons[name]; l.Rated() {
			if e.Tables.Estimates[name], err = e.learnEstimate(ctx, l); err != nil {
				return nil, fmt.Errorf("the lexicon %s: %w", name, err)
			}
		}
	}
	return e, e.learnMeans(words)
}

const (
	maxRated        = 20_000 // words of a lexicon that its estimate learns from
	estimatePenalty = 3      // light, because they are many
)

func (e *Extractor) learnEstimate(ctx context.Context, l *wordlist.Lexicon) (Estimate, error) {
	estimate := Estimate{Lowest: math.Inf(1), Highest: math.Inf(-1)}
	var rated []string
	for key := range l.Words() {
		if r, ok := l.Rating(key); ok {
			rated, estimate.Lowest, estimate.Highest = append(rated, key), min(estimate.Lowest, r), max(estimate.Highest, r)
		}
	}
	var d learn.Data
	n := min(len(rated), maxRated)
	for i := range n {
		w, err := e.lookUp(rated[i*len(rated)/n])
		if err != nil {
			return estimate, err
		}
		e.measure(w, e.basic)
		r, _ := l.Rating(w.key)
		d.X, d.Y = append(d.X, e.clues(w)), append(d.Y, estimate.share(r))
	}
	var err error
	estimate.Linear, err = Fit(ctx, d, estimatePenalty)
	return estimate, err
}

func (e *Extractor) learnMeans(words []string) error {
	t, n := &e.Tables, float64(len(words))
	t.Means = make([]float64, len(e.features))
	var squares float64
	for _, token := range words {
		w, err := e.lookUp(tokenize.Key(token))
		if err != nil {
			return err
		}
		e.measure(w, len(e.features))
		for i, v := range w.values {
			t.Means[i] += v / n
		}
		t.Familiarity, squares = t.Familiarity+w.familiarity/n, squares+w.familiarity*w.familiarity/n
	}
	const leastVariance = 0.01
	t.Deviation = math.Sqrt(max(squares-t.Familiarity*t.Familiarity, leastVariance))
	return nil
}

// Open returns the extractor whose tables these are, with only the named features.
func Open(res train.Resources, t Tables, names []string) (*Extractor, error) {
	e, err := bind(res, t, names)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(e.Names(), names) {
		return nil, errors.New("the resources are not those that the model was trained on: run lexmill train cwi")
	}
	whole := len(t.Means) == len(e.features) && t.Deviation > 0
	for _, name := range t.Lexicons {
		if m := t.Estimates[name].Linear; res.Lexicons[name].Rated() {
			whole = whole && m != nil && m.Validate(e.basic+t.Dimensions) == nil &&
				slices.Contains(names, "lexicon."+name+".estimate") && slices.Contains(names, "lexicon."+name+".rating") // which others build on
		}
	}
	if !whole {
		return nil, errors.New("the model does not fit these resources: run lexmill train cwi")
	}
	return e, nil
}

// bind finds the resources that the tables name, and defines their features.
func bind(res train.Resources, t Tables, wanted []string) (*Extractor, error) {
	e := &Extractor{Tables: t, res: res, wanted: wanted}
	var errs []error
	need := func(present bool, what string) {
		if !present {
			errs = append(errs, fmt.Errorf("the model needs %s", what))
		}
	}
	need(len(t.Corpora) > 0, "a corpus in English")
	for _, name := range t.Corpora {
		need(res.Corpora[name] != nil, "the corpus "+name)
		e.sources = append(e.sources, source{kind: "corpus", name: name, corpus: res.Corpora[name]})
	}
	for _, name := range t.Frequencies {
		need(res.Frequencies[name] != nil, "the frequency list "+name)
		e.sources = append(e.sources, source{kind: "list", name: name, list: res.Frequencies[name]})
	}
	for _, name := range t.Lexicons {
		need(res.Lexicons[name] != nil, "the lexicon "+name)
	}
	need(!t.WordNet || res.WordNet != nil, "WordNet")
	need(t.Dimensions == 0 || res.Vectors != nil && res.Vectors.Dim() == t.Dimensions, fmt.Sprintf("vectors of %d dimensions", t.Dimensions))
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	e.define()
	return e, nil
}
