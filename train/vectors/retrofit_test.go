package vectors

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/train/wordnet"
)

// With a linked to b and c, the fixed point has a = a₀/2 + (b+c)/4, b = (b₀+a)/2 and
// c = (c₀+a)/2. So a = 2a₀/3 + (b₀+c₀)/6.
func TestRelaxReachesTheFixedPoint(t *testing.T) {
	original := matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}}
	got, err := relax(t.Context(), original, [][]int{{1, 2}, {0}, {0}, nil}, 2)
	check(t, err)
	for i, twelfths := range [][]float64{{8, 2, 2}, {4, 7, 1}, {4, 1, 7}, {12, 12, 12}} {
		for k, want := range twelfths {
			if math.Abs(float64(got[i][k])-want/12) > 0.001 {
				t.Errorf("row %d is %v; want %v twelfths", i, got[i], twelfths)
			}
		}
	}
}

func TestRetrofitLinksLikeInflections(t *testing.T) {
	f, err := input.Open(testenv.Data(t, "lists/wordnet-3.0.tar.gz"), input.Options{})
	check(t, err)
	defer f.Close()
	net, err := wordnet.ReadTar(f.Unchecked())
	check(t, err)

	// The words start at right angles. Only those of one group may come together.
	words := strings.Fields("buy purchase  buys purchases  buying purchasing  bought purchased  bigger larger  biggest largest  took chose  taken chosen")
	rows := newMatrix(len(words), len(words))
	for i := range rows {
		rows[i][i] = float32(1 + i)
	}
	before, err := New(words, rows)
	check(t, err)
	after, err := Retrofit(t.Context(), before, net, 1)
	check(t, err)
	for i, a := range words {
		for j, b := range words[:i] {
			want := "0.00"
			if i/2 == j/2 {
				want = "0.80" // between (2, 1) and (1, 2)
			}
			if got := cosine(after, a, b); fmt.Sprintf("%.2f", got) != want {
				t.Errorf("cosine of %s and %s is %.2f; want %s", a, b, got, want)
			}
		}
	}

	again, err := Retrofit(t.Context(), before, net, 3)
	check(t, err)
	if !bytes.Equal(saved(t, again), saved(t, after)) {
		t.Error("3 workers give other vectors than 1")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Retrofit(ctx, before, net, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}
