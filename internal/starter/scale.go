package starter

import (
	"math"

	"github.com/lexmill/lexmill/train/cwi"
)

// A scale rounds log-odds to one of 128 codes, so that each takes a byte. Both
// thresholds fall between two codes, so rounding changes no verdict.
type scale struct{ origin, step float64 }

const (
	easyCode     = 128 // is added to the code of an easy word
	originCode   = 64  // the lowest that is complex under G
	stepsBetween = 24  // the thresholds
)

func scaleOf(c cwi.Cutoffs) scale {
	g, f := math.Log(c.G/(1-c.G)), math.Log(c.F/(1-c.F))
	return scale{g, (f - g) / stepsBetween}
}

func (s scale) encode(e cwi.Entry) uint64 {
	code := uint64(min(max(originCode+math.Floor((e.LogOdds-s.origin)/s.step), 0), easyCode-1))
	if e.Easy {
		code += easyCode
	}
	return code
}

func (s scale) decode(code uint64) cwi.Entry {
	return cwi.Entry{LogOdds: s.origin + s.step*(float64(code%easyCode)-originCode+0.5), Easy: code >= easyCode}
}
