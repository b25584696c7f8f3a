package substitute

import (
	"math"

	"github.com/lexmill/lexmill/train/internal/compute"
)

// A direction is a vector, which it shares with its table, and the factor that
// gives it a length of 1. The zero value has a cosine of 0 with everything.
type direction struct {
	vector []float32
	scale  float32
}

// directions holds one for each of a generator's spaces.
type directions [maxSpaces]direction

const maxSpaces = 3

func newDirection(vector []float32) direction {
	square := compute.Dot32(vector, vector)
	if !(square > 1e-20 && square < 1e20) {
		return direction{}
	}
	return direction{vector, float32(1 / math.Sqrt(square))}
}

func (d direction) known() bool { return d.vector != nil }

func (d direction) cosine(e direction) float64 {
	if !d.known() || !e.known() {
		return 0
	}
	return compute.Dot32(d.vector, e.vector) * float64(d.scale*e.scale)
}

// A blend is a weighted sum of directions.
type blend []float32

func (b *blend) add(d direction, weight float64) {
	if *b == nil && d.known() {
		*b = make(blend, len(d.vector))
	}
	compute.AddScaled32(*b, float32(weight)*d.scale, d.vector)
}

func (b blend) direction() direction { return newDirection(b) }

// without returns what is left of the blend at right angles to a direction. It
// changes the blend.
func (b blend) without(other direction) direction {
	if d := b.direction(); d.known() {
		b.add(other, -d.cosine(other)/float64(d.scale))
	}
	return b.direction()
}
