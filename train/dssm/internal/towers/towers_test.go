package towers

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// invent returns a small network with random weights, and an example with so many
// words on each side.
func invent(window, side int) (*Network, Example) {
	rng := rand.New(rand.NewPCG(1, 1))
	n := New(Shape{Window: window, Buckets: 7, Features: 7, Hidden: 5}, rng)
	for _, tower := range n.towers() {
		for i := range tower.w {
			tower.w[i] = 0.3 * rng.NormFloat64()
		}
	}
	vector := func() (x Vector) {
		for range 6 {
			x = append(x, Entry{Row: rng.IntN(7), Value: rng.NormFloat64()})
		}
		return x
	}
	term := func() Term {
		t := Term{Letters: vector()}
		for range n.Features {
			t.Features = append(t.Features, float32(rng.NormFloat64()))
		}
		return t
	}
	ex := Example{Context: Context{Bag: vector()}, Target: term(), Labels: []float64{1, 2. / 3, 1. / 3, 0}}
	for range side {
		ex.Context.Before, ex.Context.After = append(ex.Context.Before, vector()), append(ex.Context.After, vector())
	}
	for range ex.Labels {
		ex.Candidates = append(ex.Candidates, term())
	}
	return n, ex
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	const h = 1e-6
	for _, c := range []struct{ window, side int }{{NoLetters, 0}, {Bag, 0}, {Convolution, 0}, {Convolution, 3}} {
		for _, dropped := range [][]bool{nil, {false, true, false, false, true}} {
			n, ex := invent(c.window, c.side)
			cosines, back := n.forward(ex, dropped)
			_, dCosines := loss(cosines, ex.Labels)
			grad := n.gradients()
			back(dCosines, grad)
			for k, tower := range n.towers() {
				for i, w := range tower.w {
					at := func(x float64) float64 {
						tower.w[i] = x
						cosines, _ := n.forward(ex, dropped)
						tower.w[i] = w
						total, _ := loss(cosines, ex.Labels)
						return total
					}
					want, got := (at(w+h)-at(w-h))/(2*h), grad[k].w[i]
					if !(math.Abs(got-want) <= 1e-5*(1+math.Abs(want))) || got != 0 && !grad[k].touched[i/n.Hidden] {
						t.Errorf("%+v, dropped %v, tower %d, weight %d: gradient is %v, want %v in a touched row", c, dropped, k, i, got, want)
					}
				}
			}
		}
	}
}

func TestConvolutionEqualsReadingTheWholeSentence(t *testing.T) {
	n, ex := invent(Convolution, 3)
	tower, got := n.towers()[1], zeros(len(ex.Candidates), n.Hidden)
	n.addConvolution(got, tower, ex.Context, ex.Candidates)
	for i, term := range ex.Candidates {
		words := slices.Concat([]Vector{nil, nil}, ex.Context.Before, []Vector{term.Letters}, ex.Context.After, []Vector{nil, nil})
		want := make([]float64, n.Hidden)
		for j := range n.Hidden {
			highest := math.Inf(-1)
			for t := range len(words) - 2 {
				sum := 0.0
				for k, word := range words[t : t+3] {
					for _, e := range word {
						sum += e.Value * tower.row(k*n.Buckets + e.Row)[j]
					}
				}
				highest = max(highest, math.Tanh(sum))
			}
			compute.AddScaled(want, highest, tower.row(n.biasRow()+1+j))
		}
		if !slices.EqualFunc(got.row(i), want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("candidate %d: got %v, want %v", i, got.row(i), want)
		}
	}
}

func TestLossIsEquation3(t *testing.T) {
	// These cosines make P ¾ and ¼.
	got, _ := loss([]float64{math.Log(3) / 10, 0}, []float64{1, 0.5})
	if want := -math.Log(0.75) - 0.5*math.Log(0.25) - 0.5*math.Log(0.75); math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFitStopsAtNaN(t *testing.T) {
	n, ex := invent(Bag, 0)
	ex.Target.Letters[0].Value = math.NaN()
	_, err := n.Fit(t.Context(), []Example{ex}, Schedule{Epochs: 1}, rand.New(rand.NewPCG(1, 1)))
	if err == nil || !strings.Contains(err.Error(), "NaN in epoch 1") {
		t.Errorf("got %v", err)
	}
}
