package learn

import (
	"slices"
	"testing"
)

func TestLoopsMatchTheirTwins(t *testing.T) {
	d := invent(1, 64, 40, false)
	block, query := make([]lanes, 40), make([]float32, 40)
	for f := range block {
		for i, x := range d.X {
			block[f][i] = float32(x[f])
		}
		query[f] = float32(d.Y[f])
	}
	for n := range 41 {
		a, b := d.X[0][:n], d.X[1]
		near(t, "dot", dot(a, b), dotGo(a, b), 0)

		got, want := slices.Clone(b), slices.Clone(b)
		addScaled(got, 0.3, a)
		addScaledGo(want, 0.3, a)
		if !slices.Equal(got, want) {
			t.Errorf("addScaled of %d: got %v; want %v", n, got, want)
		}

		var fast, plain lanes
		nearerGo(&plain, block, query[:n], 0)
		bound := plain[n]
		if nearer(&fast, block, query[:n], bound) != nearerGo(&plain, block, query[:n], bound) || fast != plain {
			t.Errorf("nearer of %d: got %v; want %v", n, fast, plain)
		}
	}
}
