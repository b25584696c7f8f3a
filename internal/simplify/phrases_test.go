package simplify_test

import (
	"testing"

	"github.com/lexmill/lexmill/train/cwi"
)

func TestListedPhrasesAreKept(t *testing.T) {
	cfg := config(t, basic())
	var err error
	cfg.Model, err = cwi.Adapt(&cwi.Rule{Counts: cfg.Counts, Thresholds: cwi.Thresholds{G: 1, F: 1}},
		[]string{"enormous boat", "huge", "bought"}, []string{"purchase power", "enormous", "purchased"})
	check(t, err)
	rewrites(t, cfg, "We saw enormous boats.", "We saw [enormous>huge] ships.", "We purchased power.", "We [purchased>bought] it.")
}
