package pereira2017

import (
	"math"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
)

func TestPairedAgreesWithSciPy(t *testing.T) {
	rows := fixture.Rows(t, strings.Repeat("x\tx\ta\tb\n", 7))
	a, b := []float64{1, 1, 1, 0, 1, 1, 0}, []float64{0, 1, 0, 0, 0, 1, 1}
	for n, want := range map[int]float64{2: 0.500000000000, 3: 0.183503419072, 6: 0.075586818422, 7: 0.355917683750} {
		if got := paired(rows[:n], a, b, 1); !(math.Abs(got.P-want) < 1e-9) {
			t.Errorf("%d rows: got %+v, want p = %v", n, got, want)
		}
	}
	if got := paired(rows[:2], a, make([]float64, 2), 1); got.P != 0 {
		t.Errorf("ahead by the same on every row: got %+v", got)
	}
	for _, n := range []int{0, 7} {
		if got := paired(rows[:n], a, a, 1); got != (Difference{P: 1}) {
			t.Errorf("%d equal rows: got %+v", n, got)
		}
	}
}
