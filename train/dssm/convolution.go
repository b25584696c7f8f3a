package dssm

// The convolutional DSSM (Shen et al. 2014) projects every window of three words,
// keeps each unit's highest value over the sentence, and passes those through one
// more layer. Doing so for each candidate would read the sentence a hundred times.
// But only three windows hold the candidate, so the sentence is read once with a
// gap in it, the other windows are pooled once, and a candidate costs three windows.

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/internal/network"
)

// span is the number of words in a window.
const span = int(Convolution)

// addConvolution adds to z what the tower makes of each term's whole sentence.
func (n *towers) addConvolution(z, tower network.Matrix, c sentence, terms []term) backward {
	// Window t is centred on words[t+1], and words[t+k] is read by block k of the
	// trigram rows. The padding gives the gap three windows, even at an end.
	words := slices.Concat([]compute.Sparse{nil, nil}, c.before, []compute.Sparse{nil}, c.after, []compute.Sparse{nil, nil})
	gap, count := len(c.before)+2, len(words)-2
	block := func(m network.Matrix, k int) network.Matrix { return m.From(k * n.buckets) }

	windows := network.NewMatrix(count, z.Width)
	highest, where := slices.Repeat([]float64{math.Inf(-1)}, z.Width), make([]int, z.Width)
	for t := range count {
		for k := range span {
			block(tower, k).Project(windows.Row(t), words[t+k])
		}
		if t > gap || t <= gap-span {
			pool(highest, where, windows.Row(t), t)
		}
	}

	above := n.biasRow() + 1
	pooled, winners := make([]compute.Sparse, len(terms)), make([][]int, len(terms))
	window, best := make([]float64, z.Width), make([]float64, z.Width)
	for i, own := range terms {
		copy(best, highest)
		winners[i] = slices.Clone(where)
		for k := range span {
			copy(window, windows.Row(gap-k))
			block(tower, k).Project(window, own.letters)
			pool(best, winners[i], window, gap-k)
		}
		pooled[i] = make(compute.Sparse, z.Width)
		for j, v := range best {
			pooled[i][j] = compute.Entry{Row: above + j, Value: math.Tanh(v)}
		}
		tower.Project(z.Row(i), pooled[i])
	}

	return func(dz, grad network.Matrix) {
		dWindows, dOwn := network.NewMatrix(count, z.Width), network.NewMatrix(span, z.Width)
		for i, own := range terms {
			grad.Accumulate(dz.Row(i), pooled[i])
			clear(dOwn.Values)
			for j, e := range pooled[i] {
				g, t := compute.Dot(tower.Row(e.Row), dz.Row(i))*(1-e.Value*e.Value), winners[i][j]
				dWindows.Row(t)[j] += g
				if k := gap - t; k >= 0 && k < span {
					dOwn.Row(k)[j] = g
				}
			}
			for k := range span {
				block(grad, k).Accumulate(dOwn.Row(k), own.letters)
			}
		}
		for t := range count {
			if !slices.ContainsFunc(dWindows.Row(t), func(g float64) bool { return g != 0 }) {
				continue
			}
			for k := range span {
				block(grad, k).Accumulate(dWindows.Row(t), words[t+k])
			}
		}
	}
}

// pool raises highest to window t wherever that is higher, and notes where.
func pool(highest []float64, where []int, window []float64, t int) {
	for j, v := range window {
		if v > highest[j] {
			highest[j], where[j] = v, t
		}
	}
}
