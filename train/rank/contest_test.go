package rank

import (
	"slices"
	"testing"

	"github.com/lexmill/lexmill/train/gold"
)

func TestAFoldsAnswersDoNotReachItsScores(t *testing.T) {
	rows, g := invent(t, 30)
	b, _, _ := trained(t, rows, g, Options{})
	heldOut := func(change func(*contest)) (contest, [][]float64) {
		lists, _, err := b.measure(t.Context(), rows, nil, Options{})
		if err != nil {
			t.Fatal(err)
		}
		c, err := b.newContest(t.Context(), rows, nil, lists, Options{})
		if err != nil {
			t.Fatal(err)
		}
		change(&c)
		o, err := c.run(t.Context(), lists, generatedLearners()[:1])
		if err != nil {
			t.Fatal(err)
		}
		return c, o.scores
	}
	c, before := heldOut(func(*contest) {})
	_, leaked := heldOut(func(c *contest) { c.weights[0] = c.weights[c.folds] })
	for i, k := range c.fold {
		if k == 0 {
			rows[i].Candidates = []gold.Candidate{{Text: rows[(i+1)%len(rows)].Word(), Rank: 1}}
		}
	}
	changed, after := heldOut(func(*contest) {})
	if slices.Equal(changed.weights, c.weights) {
		t.Error("the answers bear on no weights")
	}
	for i, k := range c.fold {
		if same := slices.Equal(before[i], after[i]); same != (k == 0) {
			t.Errorf("after the answers of fold 0 changed, a row of fold %d has the same scores: %v", k, same)
		}
		if k == 0 && slices.Equal(before[i], leaked[i]) {
			t.Errorf("row %d is scored as with the released weights", i)
		}
	}
}

func TestOneLearnerMustClearlyBeatTheBlend(t *testing.T) {
	for gains, want := range map[[3]float64]int{{0.40, 0.411, 0.41}: 2, {0.41, 0.41, 0.41}: 2, {0.42, 0.40, 0.41}: 0, {0.42, 0.421, 0.41}: 1} {
		if got := choose([]Trial{{Gain: gains[0]}, {Gain: gains[1]}, {Gain: gains[2]}}); got != want {
			t.Errorf("of %v, chose %d, want %d", gains, got, want)
		}
	}
}
