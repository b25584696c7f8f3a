package rank

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
)

// A network scores a row by a linear term and one layer of rectified units. With
// no units, it is a linear model.
type network struct {
	// Each row has a weight for each feature, then a bias. The first is the linear
	// term, and the rest are the units.
	Layer  [][]float64 `json:"layer"`
	Output []float64   `json:"output"` // by unit
}

func (n *network) score(x []float64) float64 {
	score := dot(x, n.Layer[0]) + n.Layer[0][len(x)]
	for u, unit := range n.Layer[1:] {
		score += n.Output[u] * max(0, dot(x, unit)+unit[len(x)])
	}
	return score
}

// validate reports whether a loaded network is safe to use on rows of so many features.
func (n *network) validate(features int) error {
	if len(n.Layer) != len(n.Output)+1 || slices.ContainsFunc(n.Layer, func(unit []float64) bool { return len(unit) != features+1 }) {
		return errors.New("the network's shape does not match its features")
	}
	return nil
}

// listwise fits a network by Adam, a list at a time. The loss is the cross-entropy
// between a softmax over each list and its shares of the target (ListNet; Cao et al.
// 2007). That leaves a list's level free, so a little pointwise log loss is added,
// which makes scores comparable between lists.
type listwise struct {
	units, epochs int
	rate, decay   float64
	dropout       float64 // of features, for a whole list at once
	pointwise     float64
}

func (s listwise) fit(ctx context.Context, lists []list, width int, seed uint64) (*network, error) {
	rng := rand.New(rand.NewPCG(seed, 1))
	t := newTrainer(s, width, rng)
	mean, scale := moments(lists, width)
	const batch = 4
	steps := s.epochs * len(lists)
	for epoch := range s.epochs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i, at := range rng.Perm(len(lists)) {
			kept := slices.Clone(scale)
			for j := range kept {
				if kept[j] /= 1 - s.dropout; rng.Float64() < s.dropout {
					kept[j] = 0
				}
			}
			t.learn(lists[at], mean, kept)
			if done := epoch*len(lists) + i + 1; done%batch == 0 {
				t.step(s.rate * (1 - float64(done)/float64(steps+1)))
			}
		}
	}
	for _, unit := range t.net.Layer { // so that it takes rows as they are
		for j := range width {
			unit[j] *= scale[j]
			unit[width] -= unit[j] * mean[j]
		}
	}
	return t.net, nil
}

// moments returns each feature's mean, and the factor that gives it variance 1,
// or 0 if it is constant.
func moments(lists []list, width int) (mean, scale []float64) {
	var rows [][]float64
	for _, l := range lists {
		rows = append(rows, l.x...)
	}
	mean, scale = make([]float64, width), make([]float64, width)
	for _, x := range rows {
		addScaled(mean, x, 1/float64(len(rows)))
	}
	for _, x := range rows {
		for j := range x {
			scale[j] += (x[j] - mean[j]) * (x[j] - mean[j]) / float64(len(rows))
		}
	}
	for j, variance := range scale {
		if scale[j] = 0; variance > 1e-12 {
			scale[j] = 1 / math.Sqrt(variance+1e-3)
		}
	}
	return mean, scale
}

// A trainer holds a network, its gradient and Adam's moments, each in one slice.
type trainer struct {
	listwise
	net, slope                       *network
	weights, gradient, first, second []float64
	steps                            float64
	inputs, active                   []float64 // of the current list
}

func newTrainer(s listwise, width int, rng *rand.Rand) *trainer {
	size := (s.units+1)*(width+1) + s.units
	shape := func(flat []float64) *network {
		end := size - s.units
		return &network{slices.Collect(slices.Chunk(flat[:end], width+1)), flat[end:]}
	}
	t := &trainer{listwise: s, weights: make([]float64, size), gradient: make([]float64, size), first: make([]float64, size), second: make([]float64, size)}
	t.net, t.slope = shape(t.weights), shape(t.gradient)
	for i := width + 1; i < size; i++ {
		t.weights[i] = rng.NormFloat64() / math.Sqrt(float64(width))
	}
	return t
}

// learn adds a list's gradient.
func (t *trainer) learn(l list, mean, scale []float64) {
	t.inputs, t.active = t.inputs[:0], t.active[:0]
	width := len(mean) + 1
	scores, total := make([]float64, len(l.x)), 0.0
	for i, raw := range l.x {
		for j := range raw {
			t.inputs = append(t.inputs, (raw[j]-mean[j])*scale[j])
		}
		t.inputs = append(t.inputs, 1)
		x := t.inputs[i*width:]
		scores[i] = dot(x, t.net.Layer[0])
		for u, unit := range t.net.Layer[1:] {
			a := max(0, dot(x, unit))
			t.active, scores[i] = append(t.active, a), scores[i]+a*t.net.Output[u]
		}
		total += l.target[i]
	}
	rivals := logSumExp(scores)
	for i, score := range scores {
		slope := l.view.weight() * (t.pointwise*(1/(1+math.Exp(-score))-l.target[i]) + total*math.Exp(score-rivals) - l.target[i])
		x := t.inputs[i*width:][:width]
		addScaled(t.slope.Layer[0], x, slope)
		for u, a := range t.active[i*t.units:][:t.units] {
			if a > 0 {
				t.slope.Output[u] += slope * a
				addScaled(t.slope.Layer[u+1], x, slope*t.net.Output[u])
			}
		}
	}
}

// step applies the gradient and clears it (AdamW; Loshchilov and Hutter 2019).
func (t *trainer) step(rate float64) {
	const beta1, beta2 = 0.9, 0.99
	t.steps++
	unbias1, unbias2 := 1/(1-math.Pow(beta1, t.steps)), 1/(1-math.Pow(beta2, t.steps))
	for i, g := range t.gradient {
		t.first[i] = beta1*t.first[i] + (1-beta1)*g
		t.second[i] = beta2*t.second[i] + (1-beta2)*g*g
		t.weights[i] -= rate * (t.first[i]*unbias1/(math.Sqrt(t.second[i]*unbias2)+1e-8) + t.decay*t.weights[i])
	}
	clear(t.gradient)
}

// dot returns the inner product of x and the start of w.
func dot(x, w []float64) float64 {
	var s0, s1, s2, s3 float64
	w = w[:len(x)]
	i := 0
	for ; i+4 <= len(x); i += 4 {
		a, b := (*[4]float64)(x[i:]), (*[4]float64)(w[i:])
		s0 += a[0] * b[0]
		s1 += a[1] * b[1]
		s2 += a[2] * b[2]
		s3 += a[3] * b[3]
	}
	for ; i < len(x); i++ {
		s0 += x[i] * w[i]
	}
	return s0 + s1 + s2 + s3
}

func addScaled(sum, x []float64, factor float64) {
	sum = sum[:len(x)]
	for i := range x {
		sum[i] += factor * x[i]
	}
}
