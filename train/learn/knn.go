package learn

import (
	"cmp"
	"context"
	"slices"
)

// KNN is the vote of the K training rows nearest by Euclidean distance; of rows
// equally near, the earlier ones vote. Its models score by the vote's share for
// class 1, less a half.
type KNN struct {
	K int // default 5
}

// Fit trains a model.
func (s KNN) Fit(ctx context.Context, d Data) (Model, error) {
	d, err := d.checked()
	if err := cmp.Or(err, checkSettings(s, float64(s.K)), ctx.Err()); err != nil {
		return nil, err
	}
	return &neighbours{d, min(cmp.Or(s.K, 5), len(d.X))}, nil
}

type neighbours struct {
	d Data
	k int
}

func (m *neighbours) Score(x []float64) float64 {
	type near struct {
		distance float64
		row      int
	}
	best := make([]near, 0, m.k+1)
	for i, row := range m.d.X {
		n := near{row: i}
		for f, v := range row {
			n.distance += (v - x[f]) * (v - x[f])
		}
		at := len(best)
		for at > 0 && n.distance < best[at-1].distance {
			at--
		}
		if at < m.k {
			best = slices.Insert(best, at, n)
			best = best[:min(len(best), m.k)]
		}
	}
	var all mass
	for _, n := range best {
		all.weight += m.d.W[n.row]
		all.sum += m.d.W[n.row] * m.d.Y[n.row]
	}
	return all.sum/all.weight - 0.5
}
