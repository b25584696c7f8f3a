package wrobel2016

import (
	"context"
	"errors"
	"slices"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
)

// Data is what the study reads. Only Train and Simple are needed: an experiment
// that lacks anything else is left out.
type Data struct {
	Train []gold.Row // with each annotator's vote
	Test  []gold.Row // scores the baselines and the rule; the classifiers see only its sentences

	Simple, English train.Counts                // the two Wikipedias
	Childes         func(word string) float64   // uses in speech to children
	Ogden           func(word string) bool      // whether Basic English has it, in any letter case
	Vector          func(word string) []float32 // nil for a word without one
}

// Gather takes from res the corpora named simple and en, the frequency list named
// childes, the lexicon named ogden, and the vectors.
func Gather(training, test []gold.Row, res train.Resources) Data {
	d := Data{Train: training, Test: test}
	if c := res.Corpora[train.SimpleCorpus]; c != nil {
		d.Simple = c
	}
	if c := res.Corpora[train.NormalCorpus]; c != nil {
		d.English = c
	}
	if list := res.Frequencies["childes"]; list != nil {
		d.Childes = func(word string) float64 { return float64(list.Word(word).TF) }
	}
	if list := res.Lexicons["ogden"]; list != nil {
		d.Ogden = list.Has
	}
	if res.Vectors != nil {
		d.Vector = res.Vectors.Vector
	}
	return d
}

// Options control a run. Workers does not alter the result.
type Options struct {
	Seed    uint64
	Workers int
}

// A Result is the study's part of metrics.json.
type Result struct {
	Seed    uint64   `json:"seed"`
	Rows    int      `json:"rows"`
	Folds   int      `json:"folds"`
	LeftOut []string `json:"left_out,omitempty"` // the data that was absent

	Shares         Shares     `json:"complex_shares"`      // section 2
	Baselines      []Baseline `json:"baselines,omitempty"` // Table 1
	Features       []Feature  `json:"features"`            // Table 2, best first
	WithContext    Bound      `json:"bound_with_context"`  // section 4.2.1
	WithoutContext Bound      `json:"bound_without_context"`
	Rule           Rule       `json:"rule"` // section 4.2.2, Tables 3 and 4

	Figures []Figure `json:"-"`
}

// A Number is our result, and the paper's if it gives one.
type Number struct {
	Ours  float64  `json:"ours"`
	Paper *float64 `json:"paper,omitempty"`
}

func beside(ours, paper float64) Number { return Number{ours, &paper} }

// A Figure is one of the paper's, drawn from our results.
type Figure struct {
	File string // a name, without a folder
	SVG  []byte
}

// Check says why the study cannot be run on these training rows, if it cannot.
func Check(rows []gold.Row) error {
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row gold.Row) bool { return len(row.Labels) < Quorum }) {
		return errors.New("it needs training rows with a vote from each of two annotators or more, as cwi_training_allannotations.txt has")
	}
	if _, n := heldout.ByWord(rows, 0); n == 0 {
		return errors.New("cross-validation needs more than one training word")
	}
	if easy := slices.DeleteFunc(slices.Clone(rows), trainingLabel); len(easy) == 0 || len(easy) == len(rows) {
		return errors.New("it needs a training word that two annotators found complex, and one that they did not")
	}
	return nil
}

func (d Data) check() error {
	err := Check(d.Train)
	if err == nil && d.Simple == nil {
		return errors.New("the study needs English documents in the corpus named simple")
	}
	return err
}

// Run carries out every experiment that the data allows.
func Run(ctx context.Context, data Data, opts Options) (*Result, error) {
	if err := data.check(); err != nil {
		return nil, err
	}
	r := &Result{Seed: opts.Seed, Rows: len(data.Train), LeftOut: data.absent(), Shares: shares(data), Baselines: baselines(data)}
	r.addBounds(data.Train)
	if err := r.addRule(data); err != nil {
		return nil, err
	}
	if err := r.addFeatures(ctx, data, opts); err != nil {
		return nil, err
	}
	return r, nil
}

func (d Data) absent() []string {
	var names []string
	for name, isAbsent := range map[string]bool{
		"the corpus en":              d.English == nil,
		"the frequency list childes": d.Childes == nil,
		"the lexicon ogden":          d.Ogden == nil,
		"word vectors":               d.Vector == nil,
		"a CWI-2016 test set":        len(d.Test) == 0,
	} {
		if isAbsent {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
