package towers

// The convolutional DSSM (Shen et al. 2014) projects every window of three words,
// keeps each unit's highest value over the sentence, and passes those through one
// more layer. Doing so for each candidate would read the sentence a hundred times.
// But only three windows hold the candidate, so the sentence is read once with a
// gap in it, the other windows are pooled once, and a candidate costs three windows.

import (
	"math"
	"slices"
)

// addConvolution adds to z what the tower makes of each term's whole sentence.
func (n *Network) addConvolution(z, tower matrix, c Context, terms []Term) backward {
	// Window t is centred on words[t+1], and words[t+k] is read by block k of the
	// trigram rows. The padding gives the gap three windows, even at an end.
	words := slices.Concat([]Vector{nil, nil}, c.Before, []Vector{nil}, c.After, []Vector{nil, nil})
	gap, count := len(c.Before)+2, len(words)-2
	block := func(m matrix, k int) matrix { return m.from(k * n.Buckets) }

	windows := zeros(count, z.d)
	highest, where := slices.Repeat([]float64{math.Inf(-1)}, z.d), make([]int, z.d)
	for t := range count {
		for k := range Convolution {
			block(tower, k).project(windows.row(t), words[t+k])
		}
		if t > gap || t <= gap-Convolution {
			pool(highest, where, windows.row(t), t)
		}
	}

	above := n.biasRow() + 1
	pooled, winners := make([]Vector, len(terms)), make([][]int, len(terms))
	window, best := make([]float64, z.d), make([]float64, z.d)
	for i, term := range terms {
		copy(best, highest)
		winners[i] = slices.Clone(where)
		for k := range Convolution {
			copy(window, windows.row(gap-k))
			block(tower, k).project(window, term.Letters)
			pool(best, winners[i], window, gap-k)
		}
		pooled[i] = make(Vector, z.d)
		for j, v := range best {
			pooled[i][j] = Entry{Row: above + j, Value: math.Tanh(v)}
		}
		tower.project(z.row(i), pooled[i])
	}

	return func(dz, grad matrix) {
		dWindows, dOwn := zeros(count, z.d), zeros(Convolution, z.d)
		for i, term := range terms {
			grad.accumulate(dz.row(i), pooled[i])
			clear(dOwn.w)
			for j, e := range pooled[i] {
				g, t := dot(tower.row(e.Row), dz.row(i))*(1-e.Value*e.Value), winners[i][j]
				dWindows.row(t)[j] += g
				if k := gap - t; k >= 0 && k < Convolution {
					dOwn.row(k)[j] = g
				}
			}
			for k := range Convolution {
				block(grad, k).accumulate(dOwn.row(k), term.Letters)
			}
		}
		for t := range count {
			if !slices.ContainsFunc(dWindows.row(t), func(g float64) bool { return g != 0 }) {
				continue
			}
			for k := range Convolution {
				block(grad, k).accumulate(dWindows.row(t), words[t+k])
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
