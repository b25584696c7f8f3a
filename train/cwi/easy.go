package cwi

// An encyclopedia seldom says "banana" or "breakfast", and the annotators of its
// sentences met few such words. Taught by their votes alone, the regression marks one
// in eight of the words that a beginner learns first. Lists of words by CEFR level
// know better, but as features they earn no weight: the votes are about other words.
//
// So the lists have a model of their own, which says only whether a word is easy. One
// that they put at A1 is, and so is one at A2 that has few meanings. For a word that
// they lack, a regression estimates the level, and a limit on that estimate is set as
// low as will leave the A1 words unmarked. An easy word's probability is then pressed
// below the thresholds.

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/heldout"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/wordlist"
)

const (
	// A list gives the level of the sense that learners meet first, and a text may
	// use another, as with "strike". Taking every A2 word for easy cost .004 of G in
	// cross-validation, and taking those with no more senses than this cost nothing.
	mostSenses = 4

	// missedShare of the A1 words may be marked, when only the estimate speaks for
	// them. Some, such as "apron" and "kite", are there for the classroom's sake.
	missedShare = 0.02

	// The estimate tells no higher levels apart. It also learns that the commonest
	// words which the lists lack are this hard, or it would take every name and
	// "commune" for easy.
	hardest     = wordlist.B2
	numUnlisted = 3000

	// The votes' own regression is added at this weight, so that a word which it is
	// sure of, such as "slit", is seldom taken for easy. Of the weights from 0 to 2,
	// this unmarked the fewest expected votes among the corpus's unlisted words.
	votesShare = 0.5

	leastOfALevel = 100    // words at A1, and above it, that an estimate needs
	maxGraded     = 20_000 // words that it learns from
	levelPenalty  = 10     // light, because they are many
)

// easyWords tells the words that beginners know. The zero value knows of none.
type easyWords struct {
	// The listed keys, in order.
	Easy   []string `json:"easy,omitempty"`
	Harder []string `json:"harder,omitempty"`

	// Any other is easy if its estimate is below the limit.
	Estimate *learn.Linear `json:"estimate,omitempty"`
	Limit    float64       `json:"limit,omitempty"`
}

func (e *easyWords) has(w word, x *features.Extractor) bool {
	switch {
	case anyListed(w.forms, e.Easy):
		return true
	case anyListed(w.forms, e.Harder):
		return false
	}
	return anyListed(headwords(w.lemma(), x), e.Easy) || e.Estimate != nil && w.estimate(e.Estimate, x) < e.Limit
}

func anyListed(forms []form, keys []string) bool {
	return slices.ContainsFunc(forms, func(f form) bool { _, ok := slices.BinarySearch(keys, f.key); return ok })
}

func (e *easyWords) validate(x *features.Extractor) error {
	if !slices.IsSorted(e.Easy) || !slices.IsSorted(e.Harder) {
		return errors.New("its words by level are out of order")
	}
	if e.Estimate == nil {
		return nil
	}
	return e.Estimate.Validate(x.NumClues())
}

// estimate returns that of w's easiest form. It rises with the level.
func (w word) estimate(m *learn.Linear, x *features.Extractor) float64 {
	least := math.Inf(1)
	for _, d := range w.described {
		least = min(least, m.Score(x.Clues(d)))
	}
	return least
}

// ease returns the log-odds of an easy word, given the regression's. It keeps the
// words in order, hardly alters a low probability, and never reaches a threshold.
func (c Cutoffs) ease(logOdds float64) float64 {
	ceiling := 0.9 * min(c.G, c.F)
	return logit(ceiling * math.Tanh(learn.Sigmoid(max(logOdds, -100))/ceiling))
}

// A LevelScore gives the share of one CEFR level's words that are marked, under G.
type LevelScore struct {
	Level  string  `json:"level"`
	Words  int     `json:"words"`
	Marked float64 `json:"marked"`
	// HeldOut is for words that the model was not taught: in turn, a fifth are taken
	// out of the lists, and no word keeps the correction from its votes.
	HeldOut float64 `json:"held_out"`
}

// A gradedWord is a word of the lists, or at level 0 a common one that they lack.
type gradedWord struct {
	word
	level  wordlist.Level
	marked bool // by the regression on the votes
}

// listEasy returns the easy words that need no estimate.
func listEasy(levels wordlist.Levels, x *features.Extractor) (e easyWords) {
	for _, key := range slices.Sorted(maps.Keys(levels)) {
		if n := x.Senses(key); levels[key] == wordlist.A1 || levels[key] == wordlist.A2 && n > 0 && n <= mostSenses {
			e.Easy = append(e.Easy, key)
		} else {
			e.Harder = append(e.Harder, key)
		}
	}
	return e
}

// learnLevels teaches a model that has its weights to estimate levels, and measures
// it. It does nothing if the lists are too short.
func (b *Best) learnLevels(ctx context.Context, levels wordlist.Levels, seed uint64) ([]LevelScore, error) {
	words, err := b.grade(levels)
	if words == nil {
		return nil, err
	}
	if b.Levels.Estimate, b.Levels.Limit, err = b.fitLevels(ctx, words); err != nil {
		return nil, err
	}
	lemmas := make([]string, len(words))
	for i, w := range words {
		lemmas[i] = w.lemma()
	}
	fold, n := heldout.ByKey(lemmas, seed)
	scores := make([]LevelScore, wordlist.C2+1)
	for k := range n {
		var untaught easyWords
		if untaught.Estimate, untaught.Limit, err = b.fitLevels(ctx, heldout.Except(words, fold, k)); err != nil {
			return nil, err
		}
		for i, w := range words {
			if fold[i] == k && w.level > 0 {
				s := &scores[w.level]
				s.Level, s.Words = w.level.String(), s.Words+1
				s.Marked += either(learn.Sigmoid(b.weigh(w.word).logOdds()) >= b.Cutoffs.G, 1.0, 0)
				s.HeldOut += either(w.marked && !untaught.has(w.word, b.extractor), 1.0, 0)
			}
		}
	}
	scores = slices.DeleteFunc(scores, func(s LevelScore) bool { return s.Words == 0 })
	for i, s := range scores {
		scores[i].Marked, scores[i].HeldOut = s.Marked/float64(s.Words), s.HeldOut/float64(s.Words)
	}
	return scores, nil
}

// grade describes the words to learn levels from, or returns nil if the lists are too short.
func (b *Best) grade(levels wordlist.Levels) ([]gradedWord, error) {
	var keys []string
	var beginners, harder int
	for _, key := range slices.Sorted(maps.Keys(levels)) {
		if isPlainWord(key) {
			keys = append(keys, key)
			beginners, harder = beginners+either(levels[key] == wordlist.A1, 1, 0), harder+either(levels[key] > wordlist.A1, 1, 0)
		}
	}
	if min(beginners, harder) < leastOfALevel {
		return nil, nil
	}
	chosen := make([]string, min(len(keys), maxGraded))
	for i := range chosen {
		chosen[i] = keys[i*len(keys)/len(chosen)]
	}
	unlisted, err := b.extractor.Commonest(numUnlisted, func(key string) bool {
		return isPlainWord(key) && !slices.ContainsFunc(formsOf(key), func(f form) bool { return levels[f.key] > 0 })
	})
	if err != nil {
		return nil, err
	}
	var words []gradedWord
	for _, key := range slices.Concat(chosen, unlisted) {
		w, err := describeWord(b.extractor, formsOf(key))
		if err != nil {
			return nil, err
		}
		_, logOdds := w.easiest(b.Linear, logit(b.Cutoffs.G))
		words = append(words, gradedWord{w, levels[key], learn.Sigmoid(logOdds) >= b.Cutoffs.G})
	}
	return words, nil
}

// fitLevels returns an estimate, and the lowest limit that marks no more than
// missedShare of the A1 words.
func (b *Best) fitLevels(ctx context.Context, words []gradedWord) (estimate *learn.Linear, limit float64, err error) {
	var d learn.Data
	for _, w := range words {
		d.X = append(d.X, b.extractor.Clues(w.described[0]))
		d.Y = append(d.Y, float64(min(cmp.Or(w.level, hardest), hardest)-wordlist.A1)/float64(hardest-wordlist.A1))
	}
	if estimate, err = features.Fit(ctx, d, levelPenalty); err != nil {
		return nil, 0, err
	}
	for j, w := range b.Linear.Weights { // whose features are the first of the clues
		estimate.Weights[j] += votesShare * w
	}
	var beginners float64
	var marked []float64
	for _, w := range words {
		if w.level == wordlist.A1 {
			if beginners++; w.marked {
				marked = append(marked, w.estimate(estimate, b.extractor))
			}
		}
	}
	slices.Sort(marked)
	if excess := len(marked) - int(missedShare*beginners); excess > 0 {
		return estimate, math.Nextafter(marked[excess-1], math.Inf(1)), nil
	}
	return nil, 0, nil // the votes have taught it all
}
