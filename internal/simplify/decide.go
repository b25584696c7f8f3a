package simplify

const (
	// considered is how many of the ranker's substitutes may be used. Below them, it
	// is seldom right.
	considered = 5

	// simpler is the most that a substitute's complexity may be, as a share of the
	// word's. A change between two words that are about as hard is all risk.
	simpler = 0.8
	// simplerIfLonger takes its place for a longer substitute, which looks no easier.
	simplerIfLonger = 0.6
)

// decide fills in what becomes of a target.
func (s *Simplifier) decide(t *target, d *Decision) error {
	t.readings = t.tagged.Read(t.at)
	if d.Kept = s.reasonToKeep(t); d.Kept != "" {
		return nil
	}
	d.Kept = reasonNoneGood
	if hope, err := s.isWorthRanking(t); !hope {
		return err
	}
	suggestions, err := s.suggest(t.instance())
	if err != nil {
		return err
	}
	for _, c := range suggestions {
		if len(d.Alternatives) == considered {
			break
		}
		if s.neverOffer(t.key(0), c.Text) {
			continue
		}
		a, err := s.judge(t, c.Text, c.Probability)
		if err != nil {
			return err
		}
		if a.Rejected == "" && d.Replacement == "" {
			d.Replacement, d.Confidence, d.Kept = withCapitals(a.Text, d.Word), a.Confidence, ""
		}
		d.Alternatives = append(d.Alternatives, a)
	}
	return nil
}

// isWorthRanking reports whether any substitute could pass the checks, were the
// ranker sure of it. Ranking is most of the cost, and this spares most words it.
func (s *Simplifier) isWorthRanking(t *target) (bool, error) {
	for _, substitute := range s.vouchedFor(t) {
		if a, err := s.judge(t, substitute, 1); err != nil || a.Rejected == "" {
			return err == nil, err
		}
	}
	return false, nil
}

func (s *Simplifier) judge(t *target, substitute string, confidence float64) (a Alternative, err error) {
	a = Alternative{Text: substitute, Confidence: confidence}
	if a.Complexity, err = s.complexity(substitute); err == nil {
		a.Rejected = s.reasonToReject(t, a)
	}
	if respelt, ok := s.respell(t, substitute); ok {
		a.Text = respelt
	} else if a.Rejected == "" {
		a.Rejected = reasonSpelling
	}
	return a, err
}

func (s *Simplifier) reasonToReject(t *target, a Alternative) Reason {
	switch {
	case a.Confidence < s.cfg.Confidence:
		return reasonDoubtful
	case a.Complexity >= simpler*t.complexity, len(a.Text) > len(t.key(0)) && a.Complexity >= simplerIfLonger*t.complexity:
		return reasonNoSimpler
	}
	reading, ok := s.sameForm(t, a.Text)
	switch {
	case !ok, !s.takesPlace(t, a.Text):
		return reasonWrongForm
	case s.repeats(t, a.Text, reading):
		return reasonRepetition
	case !s.meansTheSame(t, a.Text, reading.Lemma):
		return reasonMeaning
	case s.breaksCollocation(t, a.Text):
		return reasonPhrase
	case !s.fits(t, a.Text, reading):
		return reasonMisfit
	}
	return ""
}
