package learn

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"testing"
)

type savable interface {
	Model
	Explain(x []float64) (base float64, contributions []float64)
	Validate(features int) error
}

func TestModelsSaveAndExplain(t *testing.T) {
	d := invent(1, 300, 3, true)
	for _, x := range d.X {
		x[2] = 7
	}
	for name, fit := range learners(1) {
		if name == "knn" {
			continue
		}
		m := must(fit(t.Context(), d)).(savable)
		loaded := reflect.New(reflect.TypeOf(m).Elem()).Interface().(savable)
		if err := json.Unmarshal(must(json.Marshal(m)), loaded); err != nil || loaded.Validate(3) != nil {
			t.Fatalf("%s: %v, %v", name, err, loaded.Validate(3))
		}
		x := []float64{2, 1, 7}
		near(t, name+"'s loaded score", loaded.Score(x), m.Score(x), 0)
		base, parts := loaded.Explain(x)
		near(t, name+"'s explained score", base+sum(parts), m.Score(x), 1e-9)
		near(t, name+"'s credit to a constant", parts[2], 0, 1e-9)
		if parts[0] <= 0 || parts[0] <= parts[1] {
			t.Errorf("%s: contributions %v", name, parts)
		}
	}
}

func TestWeightsCountAsCopies(t *testing.T) {
	d := invent(1, 200, 3, true)
	copied := Data{X: slices.Concat(d.X, d.X[:100]), Y: slices.Concat(d.Y, d.Y[:100])}
	d.W = slices.Concat(slices.Repeat([]float64{2}, 100), slices.Repeat([]float64{1}, 100))
	for _, fit := range []Learner{
		Any(Logistic{Standardise: true}.Fit), Any(SVM{}.Fit), Any(Tree{Depth: 2}.Fit), Any(AdaBoost{Trees: 5}.Fit),
		Any(GradientBoosting{Trees: 5, Depth: 2}.Fit), Any(HistBoosting{Trees: 5, Depth: 2, MinLeaf: 1}.Fit),
	} {
		a, b := must(fit(t.Context(), d)), must(fit(t.Context(), copied))
		for _, x := range d.X {
			near(t, "the weighted score", a.Score(x), b.Score(x), 1e-4)
		}
	}
}

func TestValidateRefuses(t *testing.T) {
	stump := func(root Node) *Ensemble { return &Ensemble{Trees: [][]Node{{root, {}, {}}}} }
	for name, m := range map[string]savable{
		"no linear model":  (*Linear)(nil),
		"few weights":      &Linear{Weights: []float64{1}, Means: []float64{0, 0}},
		"no means":         &Linear{Weights: []float64{1, 1}},
		"infinite weight":  &Linear{Weights: []float64{1, math.Inf(1)}, Means: []float64{0, 0}},
		"no ensemble":      (*Ensemble)(nil),
		"no trees":         &Ensemble{},
		"empty tree":       &Ensemble{Trees: [][]Node{{}}},
		"loop":             &Ensemble{Trees: [][]Node{{{Left: 1}, {Left: 1}, {}}}},
		"negative child":   stump(Node{Left: -1}),
		"missing child":    stump(Node{Left: 2}),
		"largest child":    stump(Node{Left: math.MaxInt}),
		"unknown feature":  stump(Node{Left: 1, Feature: 2}),
		"negative feature": stump(Node{Left: 1, Feature: -1}),
		"NaN threshold":    stump(Node{Left: 1, Threshold: math.NaN()}),
	} {
		if m.Validate(2) == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func FuzzValidate(f *testing.F) {
	f.Add(`{"bias":1,"weights":[1,2],"means":[0,0]}`)
	f.Add(`{"trees":[[{"feature":1,"threshold":0.5,"left":1},{"value":1},{"left":3},{"value":2},{"value":3}]]}`)
	f.Add(`{"trees":[[{"threshold":-1}],[{"left":1},{},{"feature":1}],[{}],[{"left":2},{},{},{}]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, m := range []savable{&Linear{}, &Ensemble{}} {
			if json.Unmarshal([]byte(text), m) != nil || m.Validate(2) != nil {
				continue
			}
			for _, x := range [][]float64{{0, 0}, {1, 1}, {math.NaN(), math.Inf(1)}} {
				m.Score(x)
				if _, parts := m.Explain(x); len(parts) != 2 {
					t.Errorf("got contributions %v", parts)
				}
			}
		}
	})
}

func BenchmarkFit(b *testing.B) {
	d := invent(1, 50_000, 40, true)
	b.Run("Logistic", func(b *testing.B) {
		for b.Loop() {
			must(Logistic{}.Fit(b.Context(), d))
		}
	})
	b.Run("HistBoosting", func(b *testing.B) {
		for b.Loop() {
			must(HistBoosting{Trees: 300, Depth: 6, RowShare: 0.8, ColumnShare: 0.8}.Fit(b.Context(), d))
		}
	})
}

func BenchmarkScore(b *testing.B) {
	d := invent(1, 4096, 40, true)
	for name, fit := range map[string]Learner{
		"Linear":         Any(Logistic{}.Fit),
		"100TreesDepth3": Any(HistBoosting{}.Fit),
		"300TreesDepth6": Any(HistBoosting{Trees: 300, Depth: 6}.Fit),
	} {
		b.Run(name, func(b *testing.B) {
			m := must(fit(b.Context(), d))
			for i := 0; b.Loop(); i++ {
				m.Score(d.X[i%4096])
			}
		})
	}
}
