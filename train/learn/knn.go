package learn

// A query measures its distance to every training row: with many features a search
// tree prunes next to nothing. The rows are kept in single precision, in blocks of 64
// stored feature by feature, so that one pass of vector instructions measures a
// block and picks out the few rows that beat the worst neighbour so far.

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// KNN is the vote of the K training rows nearest by Euclidean distance; of rows
// equally near, the earlier ones vote. Its models score by the vote's weighted share
// for class 1, less a half, in time that grows with the training rows.
type KNN struct {
	K int // at least 1
}

// Fit trains a model.
func (s KNN) Fit(ctx context.Context, d Data) (Model, error) {
	if s.K < 1 {
		return nil, fmt.Errorf("%d neighbours cannot vote", s.K)
	}
	d, err := d.checked()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	m := &neighbours{k: min(s.K, len(d.X)), origin: slices.Clone(d.X[0]), y: d.Y, w: d.W}
	for rows := range slices.Chunk(d.X, len(compute.Lanes{})) {
		block := make([]compute.Lanes, d.width())
		for i, x := range rows {
			for f, v := range x {
				block[f][i] = float32(v - m.origin[f])
			}
		}
		m.blocks = append(m.blocks, block)
	}
	return m, nil
}

type neighbours struct {
	k      int
	origin []float64 // taken from every row, so that an offset costs no precision
	blocks [][]compute.Lanes
	y, w   []float64
}

type neighbour struct {
	distance float32
	row      int
}

func (m *neighbours) Score(x []float64) float64 {
	query := make([]float32, len(m.origin))
	for f, origin := range m.origin {
		query[f] = float32(x[f] - origin)
	}
	// The first rows stand in, infinitely far, in case every distance overflows.
	best := make([]neighbour, m.k)
	for i := range best {
		best[i] = neighbour{float32(math.Inf(1)), i}
	}
	worst := &best[m.k-1]
	var distances compute.Lanes
	for b, block := range m.blocks {
		for below := compute.Nearer(&distances, block, query, worst.distance); below != 0; below &= below - 1 {
			i := bits.TrailingZeros64(below)
			n := neighbour{distances[i], b*len(distances) + i}
			if n.distance < worst.distance && n.row < len(m.y) {
				at := m.k - 1
				for ; at > 0 && n.distance < best[at-1].distance; at-- {
					best[at] = best[at-1]
				}
				best[at] = n
			}
		}
	}
	var vote mass
	for _, n := range best {
		vote.weight += m.w[n.row]
		vote.sum += m.w[n.row] * m.y[n.row]
	}
	return vote.sum/vote.weight - 0.5
}
