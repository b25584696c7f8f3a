package dssm

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/internal/network"
)

// randomTowers returns small towers with random weights, and an example with so many
// words on each side.
func randomTowers(window Letters, side int) (*towers, example) {
	rng := rand.New(rand.NewPCG(1, 1))
	n := newTowers(shape{window: window, buckets: 7, features: 7, hidden: 5}, rng)
	for _, tower := range n.both() {
		for i := range tower.Values {
			tower.Values[i] = 0.3 * rng.NormFloat64()
		}
	}
	vector := func() (x compute.Sparse) {
		for range 6 {
			x = append(x, compute.Entry{Row: rng.IntN(7), Value: rng.NormFloat64()})
		}
		return x
	}
	random := func() term {
		t := term{letters: vector()}
		for range n.features {
			t.features = append(t.features, float32(rng.NormFloat64()))
		}
		return t
	}
	ex := example{sentence: sentence{bag: vector()}, target: random(), labels: []float64{1, 2. / 3, 1. / 3, 0}}
	for range side {
		ex.sentence.before, ex.sentence.after = append(ex.sentence.before, vector()), append(ex.sentence.after, vector())
	}
	for range ex.labels {
		ex.candidates = append(ex.candidates, random())
	}
	return n, ex
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	for _, c := range []struct {
		window Letters
		side   int
	}{{NoLetters, 0}, {Bag, 0}, {Convolution, 0}, {Convolution, 3}} {
		for _, dropped := range [][]bool{nil, {false, true, false, false, true}} {
			n, ex := randomTowers(c.window, c.side)
			cosines, back := n.forward(ex, dropped)
			_, dCosines := loss(cosines, ex.labels)
			grad := n.gradients()
			back(dCosines, grad)
			for k, tower := range n.both() {
				gradient := grad.both()[k]
				err := network.CheckGradient(tower.Values, gradient.Values, func() float64 {
					cosines, _ := n.forward(ex, dropped)
					total, _ := loss(cosines, ex.labels)
					return total
				})
				if err != nil {
					t.Errorf("%+v, dropped %v, tower %d: %v", c, dropped, k, err)
				}
				network.NewAdam(slices.Clone(tower.Values)).StepRows(1, 1, gradient, 0)
				if compute.Dot(gradient.Values, gradient.Values) > 0 {
					t.Errorf("%+v, tower %d: a step passes over a row that has a gradient", c, k)
				}
			}
		}
	}
}

func TestConvolutionEqualsReadingTheWholeSentence(t *testing.T) {
	n, ex := randomTowers(Convolution, 3)
	tower, got := n.substitute, network.NewMatrix(len(ex.candidates), n.hidden)
	n.addConvolution(got, tower, ex.sentence, ex.candidates)
	for i, candidate := range ex.candidates {
		words := slices.Concat([]compute.Sparse{nil, nil}, ex.sentence.before, []compute.Sparse{candidate.letters}, ex.sentence.after, []compute.Sparse{nil, nil})
		want := make([]float64, n.hidden)
		for j := range n.hidden {
			highest := math.Inf(-1)
			for t := range len(words) - 2 {
				sum := 0.0
				for k, word := range words[t : t+3] {
					for _, e := range word {
						sum += e.Value * tower.Row(k*n.buckets + e.Row)[j]
					}
				}
				highest = max(highest, math.Tanh(sum))
			}
			compute.AddScaled(want, highest, tower.Row(n.biasRow()+1+j))
		}
		if !slices.EqualFunc(got.Row(i), want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("candidate %d: got %v, want %v", i, got.Row(i), want)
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
	n, ex := randomTowers(Bag, 0)
	ex.target.letters[0].Value = math.NaN()
	_, err := n.fit(t.Context(), []example{ex}, schedule{epochs: 1}, rand.New(rand.NewPCG(1, 1)))
	if err == nil || !strings.Contains(err.Error(), "NaN in epoch 1") {
		t.Errorf("got %v", err)
	}
}
