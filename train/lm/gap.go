package lm

// reach is how many tokens a window takes on either side, at most.
const reach = 2

// A Gap is a place in a sentence, ready to score the phrases that might fill it.
// It is safe for concurrent use.
type Gap struct {
	model  *Model
	left   state              // after the tokens before the gap
	opened [reach + 1]float32 // the log probability of the last 0, 1 and 2 of those
	before int                // how many there are, up to reach, with the start marker
	right  [reach]ID
	after  int // how many of right there are, with the end marker
}

// Features say how well a phrase fits a gap.
type Features struct {
	// Windows[l][r] is the log probability of the phrase together with l tokens to
	// its left and r to its right, and nothing else as history. The sentence's
	// markers count as tokens, and a window stops at them.
	Windows [reach + 1][reach + 1]float32

	// Phrase is the log probability of the phrase given all that precedes it, and
	// Next likewise that of each of the following tokens, or 0 past the end marker.
	Phrase float32
	Next   [reach]float32

	// These say which n-grams the model holds. With a phrase w in "a b w c d", they
	// are "b w", "a b w", "w c", "w c d" and "b w c". Those on the left take the
	// phrase's first token, and the others count back from its last.
	LeftBigram, LeftTrigram, RightBigram, RightTrigram, MiddleTrigram bool
}

// Gap prepares the gap between two parts of a sentence, which are all its tokens
// on either side, in any letter case and without markers.
func (m *Model) Gap(before, after []string) *Gap {
	g := &Gap{model: m, before: min(len(before)+1, reach), after: min(len(after)+1, reach)}
	for i := max(-1, len(before)-max(reach, m.Order()-1)); i < len(before); i++ {
		if i < 0 {
			m.advance(&g.left, m.start)
			continue // the marker is given, not predicted
		}
		m.advance(&g.left, m.ID(before[i]))
		for l, distance := reach, len(before)-i; l >= distance; l-- {
			g.opened[l] += g.left.probs[l-distance]
		}
	}
	for i := range g.after {
		g.right[i] = m.end
		if i < len(after) {
			g.right[i] = m.ID(after[i])
		}
	}
	return g
}

// ScoreIDs scores a phrase of tokens that the gap's model has numbered.
func (g *Gap) ScoreIDs(phrase ...ID) (f Features) {
	s, sums, read := g.left, g.opened, 0
	step := func(id ID) {
		g.model.advance(&s, id)
		for l := range sums {
			sums[l] += s.probs[min(min(l, g.before)+read, len(s.probs)-1)]
		}
		read++
	}
	for i, id := range phrase {
		step(id)
		f.Phrase += s.prob()
		if i == 0 {
			f.LeftBigram, f.LeftTrigram = s.matched >= 2, s.matched >= 3
		}
	}
	for r := range reach + 1 {
		for l, sum := range sums {
			f.Windows[l][r] = sum
		}
		if r >= g.after {
			continue
		}
		step(g.right[r])
		f.Next[r] = s.prob()
		if r == 0 {
			f.RightBigram, f.MiddleTrigram = s.matched >= 2, s.matched >= 3
		} else {
			f.RightTrigram = s.matched >= 3
		}
	}
	return f
}
