package learn

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func learners(seed uint64) map[string]Learner {
	return map[string]Learner{
		"tree":     Tree{Depth: 4, Seed: seed}.Fit,
		"forest":   Forest{Seed: seed}.Fit,
		"extra":    ExtraTrees{Seed: seed}.Fit,
		"ada":      AdaBoost{Seed: seed}.Fit,
		"gradient": GradientBoosting{Seed: seed}.Fit,
		"logistic": Standardised(Logistic{}.Fit),
		"svm":      Standardised(SVM{}.Fit),
		"sgd":      Standardised(SGD{Seed: seed}.Fit),
		"knn":      Standardised(KNN{K: 5}.Fit),
	}
}

// truth is the log-odds behind invented data.
func truth(x []float64) float64 { return 4*x[0] - 3*x[1] + 1 }

// invent draws rows whose targets are shares or, if hard, classes drawn from them.
func invent(seed uint64, rows, features int, hard bool) Data {
	var d Data
	rng := newRand(seed)
	for range rows {
		x := make([]float64, features)
		for f := range x {
			x[f] = rng.NormFloat64()
		}
		y := Sigmoid(truth(x))
		if hard {
			y = float64(bit(rng.Float64() < y))
		}
		d.X, d.Y = append(d.X, x), append(d.Y, y)
	}
	return d
}

func must[M any](m M, err error) M {
	if err != nil {
		panic(err)
	}
	return m
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v; want %v", what, got, want)
	}
}

func TestLearnersGeneralise(t *testing.T) {
	train, test := invent(1, 600, 4, true), invent(2, 500, 4, true)
	for name, fit := range learners(1) {
		m, right := must(fit(t.Context(), train)), 0
		for _, x := range test.X {
			right += bit((m.Score(x) > 0) == (truth(x) > 0))
		}
		near(t, name+"'s accuracy", float64(right)/500, 1, 0.12)
	}
}

func TestFitRepeatsAndLeavesDataAlone(t *testing.T) {
	weighted := func() Data {
		d := invent(1, 200, 5, true)
		d.W = slices.Repeat([]float64{1, 2}, 100)
		return d
	}
	d := weighted()
	for name, fit := range learners(7) {
		if !reflect.DeepEqual(must(fit(t.Context(), d)), must(fit(t.Context(), d))) {
			t.Errorf("%s: two fits differ", name)
		}
		if !reflect.DeepEqual(d, weighted()) {
			t.Fatalf("%s changed its data", name)
		}
	}
}

func TestDegenerateData(t *testing.T) {
	for _, c := range []struct {
		name string
		d    Data
		want bool
	}{
		{"one row", Data{X: [][]float64{{3}}, Y: []float64{1}}, true},
		{"one class", Data{X: [][]float64{{3}, {4}, {5}}, Y: []float64{0, 0, 0}}, false},
		{"constant", Data{X: slices.Repeat([][]float64{{0.1, 0}}, 50), Y: slices.Repeat([]float64{1, 1, 0, 1, 1}, 10)}, true},
		{"weightless", Data{X: [][]float64{{1}, {1}, {1}}, Y: []float64{1, 1, 0}, W: []float64{0, 0, 1}}, false},
	} {
		for name, fit := range learners(1) {
			if score := must(fit(t.Context(), c.d)).Score(c.d.X[0]); !finite(score) || (score > 0) != c.want {
				t.Errorf("%s, %s: score %v", c.name, name, score)
			}
		}
	}
}

func TestFitRefuses(t *testing.T) {
	x, y := [][]float64{{1}, {2}}, []float64{0, 1}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, fit := range learners(1) {
		for want, d := range map[string]Data{
			"no rows":               {},
			"2 rows have 1 targets": {X: x, Y: y[:1]},
			"2 rows have 1 weights": {X: x, Y: y, W: y[:1]},
			"row 0 has no features": {X: [][]float64{{}, {}}, Y: y},
			"row 1 has 2 features":  {X: [][]float64{{1}, {1, 2}}, Y: y},
			"is not finite":         {X: [][]float64{{1}, {math.NaN()}}, Y: y},
			"row 0 has target -1":   {X: x, Y: []float64{-1, 1}},
			"row 1 has weight -1":   {X: x, Y: y, W: []float64{1, -1}},
		} {
			if m, err := fit(t.Context(), d); m != nil || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v; want %q", name, err, want)
			}
		}
		if _, err := fit(cancelled, Data{X: x, Y: y}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: got %v", name, err)
		}
	}
	for i, fit := range []Learner{KNN{}.Fit, Standardised(Logistic{L2: -1}.Fit), Standardised(Logistic{L2: math.NaN()}.Fit)} {
		if _, err := fit(t.Context(), Data{X: x, Y: y}); err == nil {
			t.Errorf("bad settings %d were accepted", i)
		}
	}
	if _, err := (AdaBoost{}).Fit(t.Context(), Data{X: x, Y: []float64{0, 0.5}}); err == nil {
		t.Error("AdaBoost accepted a share")
	}
}

func TestWeightsCountAsCopies(t *testing.T) {
	d := invent(1, 200, 3, true)
	copied := Data{X: slices.Concat(d.X, d.X[:100]), Y: slices.Concat(d.Y, d.Y[:100])}
	d.W = slices.Concat(slices.Repeat([]float64{2}, 100), slices.Repeat([]float64{1}, 100))
	for _, name := range []string{"logistic", "svm", "tree", "ada", "gradient"} {
		fit := learners(1)[name]
		a, b := must(fit(t.Context(), d)), must(fit(t.Context(), copied))
		for _, x := range d.X {
			near(t, name+"'s weighted score", a.Score(x), b.Score(x), 1e-4)
		}
	}
}

func BenchmarkLearners(b *testing.B) {
	d := invent(1, 2000, 40, true)
	for name, fit := range learners(1) {
		b.Run(name+"/fit", func(b *testing.B) {
			for b.Loop() {
				must(fit(b.Context(), d))
			}
		})
		b.Run(name+"/score", func(b *testing.B) {
			m := must(fit(b.Context(), d))
			for i := 0; b.Loop(); i++ {
				m.Score(d.X[i%len(d.X)])
			}
		})
	}
}
