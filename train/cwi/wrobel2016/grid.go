package wrobel2016

// Table 2 gives each feature one score, and the paper does not say whose. So every
// classifier is cross-validated on every feature, and a feature's row shows the
// best. Two more runs of that classifier show what rests on choices that the paper
// leaves open: how the classes are weighted, and how the folds are dealt.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/metrics"
)

// Quorum is how many annotators make a training word complex (section 4).
const Quorum = 2

func trainingLabel(row gold.Row) bool { return row.Votes() >= Quorum }

// A Feature is a row of Table 2. Its scores are G on the raw votes of held-out rows.
type Feature struct {
	Name       string           `json:"name"`
	Classifier string           `json:"classifier"` // the best in Grid; of equals, the first
	G          Number           `json:"g"`
	Interval   metrics.Interval `json:"g_interval"`            // by sentence
	Unweighted float64          `json:"g_unweighted"`          // with every row weighing the same
	ByRow      float64          `json:"g_folds_by_row"`        // with a word's rows free to part
	Hindsight  float64          `json:"g_hindsight,omitempty"` // not held out: see hindsight
	Grid       []Cell           `json:"grid"`
}

// A Cell is one classifier's score with one feature.
type Cell struct {
	Classifier string  `json:"classifier"`
	G          float64 `json:"g"`
}

// table2 returns the paper's G for a feature, or nil.
func table2(feature string) *float64 {
	g, ok := map[string]float64{
		"DF in Simple Wikipedia":        0.781,
		"lemma TF in Simple Wikipedia":  0.781,
		"TF in Simple Wikipedia":        0.780,
		"lemma TF in English Wikipedia": 0.778,
		"TF in training sentences":      0.774,
		"TF in English Wikipedia":       0.767,
		"word vectors":                  0.767,
		"TF in CHILDES":                 0.738,
		"word length":                   0.618,
		"position":                      0.556,
		"sentence length":               0.505,
		allFeatures:                     0.784,
	}[feature]
	if !ok {
		return nil
	}
	return &g
}

type classifier struct {
	name string
	fit  learn.Learner
}

// classifiers returns those of section 3, with scikit-learn's default settings.
func classifiers(seed uint64) []classifier {
	var all []classifier
	for depth := 1; depth <= 6; depth++ {
		all = append(all, classifier{fmt.Sprint("tree of depth ", depth), learn.Tree{Depth: depth, Seed: seed}.Fit})
	}
	all = append(all, classifier{"SGD", learn.Standardised(learn.SGD{Seed: seed}.Fit)})
	for _, k := range []int{3, 5, 10, 20} {
		all = append(all, classifier{fmt.Sprint(k, " neighbours"), learn.Standardised(learn.KNN{K: k}.Fit)})
	}
	return append(all,
		classifier{"random forest", learn.Forest{Seed: seed}.Fit},
		classifier{"extra trees", learn.ExtraTrees{Seed: seed}.Fit},
		classifier{"AdaBoost", learn.AdaBoost{Seed: seed}.Fit},
		classifier{"gradient boosting", learn.GradientBoosting{Seed: seed}.Fit},
		classifier{"linear SVM", learn.Standardised(learn.SVM{}.Fit)})
}

func (r *Result) addFeatures(ctx context.Context, data Data, opts Options) error {
	all, err := features(data)
	if err != nil {
		return err
	}
	learners, rows := classifiers(opts.Seed), data.Train
	byWord := protocol{rows: rows, balanced: true}
	byWord.fold, byWord.folds = heldout.ByWord(rows, opts.Seed)
	unweighted, byRow := byWord, byWord
	unweighted.balanced = false
	byRow.fold = rand.New(rand.NewPCG(opts.Seed, 0)).Perm(len(rows))
	for i := range byRow.fold {
		byRow.fold[i] %= byRow.folds
	}

	r.Folds, r.Features = byWord.folds, make([]Feature, len(all))
	err = compute.Each(ctx, len(all), opts.Workers, func(ctx context.Context, job int) (err error) {
		i := len(all) - 1 - job // the widest take longest, so they start first
		if r.Features[i], err = all[i].try(ctx, learners, byWord, unweighted, byRow); err != nil {
			return fmt.Errorf("%s: %w", all[i].name, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(r.Features, func(a, b Feature) int { return cmp.Compare(b.G.Ours, a.G.Ours) })
	return nil
}

// try fills a feature's row of the grid.
func (f feature) try(ctx context.Context, learners []classifier, main, unweighted, byRow protocol) (Feature, error) {
	row := Feature{Name: f.name, Hindsight: f.hindsight(main.rows)}
	var best classifier
	var bestLabels []bool
	for i, c := range learners {
		labels, g, err := main.run(ctx, f, c)
		if err != nil {
			return row, err
		}
		if i == 0 || g > row.G.Ours {
			best, bestLabels, row.Classifier, row.G = c, labels, c.name, Number{g, table2(f.name)}
		}
		row.Grid = append(row.Grid, Cell{c.name, g})
	}
	row.Interval = metrics.Bootstrap(main.rows, bestLabels, 0).G
	var err error
	if _, row.Unweighted, err = unweighted.run(ctx, f, best); err != nil {
		return row, err
	}
	_, row.ByRow, err = byRow.run(ctx, f, best)
	return row, err
}

// hindsight returns about the most that any fixed rule could make of a feature
// with one value, or 0 for a wider one. It looks at the votes, and calls values
// complex in order of their share of them, for as long as suits G.
func (f feature) hindsight(rows []gold.Row) float64 {
	if len(f.values[0]) > 1 {
		return 0
	}
	byValue := map[float64]metrics.Confusion{}
	var all metrics.Confusion
	for i, row := range rows {
		c := byValue[f.values[i][0]]
		c.Add(row, true)
		byValue[f.values[i][0]] = c
		all.Add(row, false)
	}
	best := 0.0
	for _, c := range slices.SortedFunc(maps.Values(byValue), func(a, b metrics.Confusion) int {
		return cmp.Or(cmp.Compare(b.Scores().Precision, a.Scores().Precision), a.FalsePositive-b.FalsePositive, a.TruePositive-b.TruePositive)
	}) {
		all.TruePositive, all.FalseNegative = all.TruePositive+c.TruePositive, all.FalseNegative-c.TruePositive
		all.FalsePositive, all.TrueNegative = all.FalsePositive+c.FalsePositive, all.TrueNegative-c.FalsePositive
		best = max(best, all.Scores().G)
	}
	return best
}
