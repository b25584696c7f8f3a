package dssm

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/internal/fixture"
)

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	const inputs, d, h = 7, 5, 1e-6
	rng := rand.New(rand.NewPCG(1, 1))
	random := func() (x vector) {
		for range 4 {
			x = append(x, entry{rng.IntN(inputs), rng.NormFloat64()})
		}
		return x
	}
	for _, keep := range [][]float64{nil, {1, 0, 1, 1, 0}} {
		net, grad := newNetwork(inputs, d), newNetwork(inputs, d)
		for _, tower := range net.towers() {
			for i := range tower.w {
				tower.w[i] = 0.3 * rng.NormFloat64()
			}
		}
		ex := example{random(), random(), []vector{random(), random(), random(), random()}, []float64{1, 2. / 3, 1. / 3, 0}}
		net.backward(ex, keep, grad)
		for k, tower := range net.towers() {
			for i, w := range tower.w {
				at := func(x float64) float64 {
					tower.w[i] = x
					total, _ := loss(net.forward(ex, keep).cosines, ex.labels)
					tower.w[i] = w
					return total
				}
				want, got := (at(w+h)-at(w-h))/(2*h), grad.towers()[k].w[i]
				if !(math.Abs(got-want) <= 1e-5*(1+math.Abs(want))) {
					t.Errorf("mask %v, tower %d, weight %d: gradient is %v, want %v", keep, k, i, got, want)
				}
			}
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

func TestLabels(t *testing.T) {
	rows := fixture.Rows(t, "x\tx\t0\t1:a\t2:b\t2:c\t3:d\nx\tx\t0\t1:a\t2:X\n")
	for i, want := range [][]float64{{1, 2. / 3, 2. / 3, 1. / 3, 0}, {1, 0.5}} {
		if s, err := labelled(nil, rows[i]); err != nil || !slices.Equal(s.labels, want) {
			t.Errorf("got %v, %v; want %v", s.labels, err, want)
		}
	}
}

// Saved models depend on these rows.
func TestTrigramRowsArePinned(t *testing.T) {
	got := [][]int{trigramRows("cat"), trigramRows("é")}
	if want := [][]int{{2638, 4031, 2297}, {3119}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFitStopsAtNaN(t *testing.T) {
	ex := example{target: vector{{0, math.NaN()}}, candidates: []vector{nil, nil}, labels: []float64{1, 0}}
	_, _, err := fit(t.Context(), []example{ex}, buckets+1, rand.New(rand.NewPCG(1, 1)))
	if err == nil || !strings.Contains(err.Error(), "NaN in epoch 1") {
		t.Errorf("got %v", err)
	}
}
