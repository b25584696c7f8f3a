package diff

// Which words changed most? Differences of counts name "the" and "of", and follow
// the size of the corpus. Ratios name words that went from one use to nine. A
// test of significance lies between, but with millions of tokens it too names the
// commonest words, whose slightest drift is significant.
//
// So a word is ranked by the least ratio of its two rates that the counts leave
// plausible: the end nearer to 1 of a wide confidence interval. A rare word has
// too wide an interval to rank, and a common word too small a ratio.
//
// The interval would be too narrow if every use were taken as independent, since
// one new article can use a name a hundred times. The counts are therefore divided
// by the word's uses per document, on the side where those are more.

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/cwi"
)

// A Word holds a word's counts on each side.
type Word struct {
	Word string `json:"word"`
	A    Counts `json:"a"`
	B    Counts `json:"b"`

	// Factor is how many times commoner, or rarer, the word has become at the
	// least. It is absent for a change of class.
	Factor float64 `json:"factor,omitempty"`
}

// Counts are as in store.Word.
type Counts struct {
	TF   uint64  `json:"tf"`
	DF   uint64  `json:"df"`
	Zipf float64 `json:"zipf"`
}

func newWord(a, b store.Word, factor float64) Word {
	return Word{a.Word, Counts{a.TF, a.DF, a.Zipf}, Counts{b.TF, b.DF, b.Zipf}, factor}
}

// eachWord passes fn every word of either corpus, in order, with its counts in each.
func eachWord(ctx context.Context, a, b *corpus, fn func(a, b store.Word)) error {
	nextA, stopA := iter.Pull2(a.words)
	defer stopA()
	nextB, stopB := iter.Pull2(b.words)
	defer stopB()
	wa, errA, moreA := nextA()
	wb, errB, moreB := nextB()
	for {
		switch err := cmp.Or(errA, errB, ctx.Err()); {
		case err != nil || !moreA && !moreB:
			return err
		case !moreB || moreA && wa.Word < wb.Word:
			fn(wa, store.Word{Word: wa.Word})
			wa, errA, moreA = nextA()
		case !moreA || wb.Word < wa.Word:
			fn(store.Word{Word: wb.Word}, wb)
			wb, errB, moreB = nextB()
		default:
			fn(wa, wb)
			wa, errA, moreA = nextA()
			wb, errB, moreB = nextB()
		}
	}
}

// A shortlist keeps the words of greatest weight; of equals, the first.
type shortlist struct {
	limit   int
	words   []Word
	weights []float64
}

func newShortlist(limit int) shortlist { return shortlist{limit: limit, words: []Word{}} }

func (s *shortlist) offer(w Word, weight float64) {
	if i := sort.Search(len(s.weights), func(i int) bool { return s.weights[i] < weight }); i < s.limit {
		n := min(len(s.words)+1, s.limit)
		s.words, s.weights = slices.Insert(s.words, i, w)[:n], slices.Insert(s.weights, i, weight)[:n]
	}
}

type movers struct{ rose, fell shortlist }

func newMovers(top int) *movers { return &movers{newShortlist(top), newShortlist(top)} }

// add considers a word of corpora that have so many words in all.
func (m *movers) add(a, b store.Word, wordsA, wordsB uint64) {
	if wordsA == 0 || wordsB == 0 {
		return
	}
	if f := leastFactor(a, b, wordsA, wordsB); f > 1 {
		m.rose.offer(newWord(a, b, f), f)
	} else if f := leastFactor(b, a, wordsB, wordsA); f > 1 {
		m.fell.offer(newWord(a, b, f), f)
	}
}

// deviations is the interval's width. Chance passes each end for about three
// words in 100,000, of those common enough to rank.
const deviations = 4

// leastFactor returns the lower bound of the ratio of a word's rate in b to that in
// a. Given the uses in both, those in b are binomial, and Wilson's score interval
// bounds their share even when a has none.
func leastFactor(a, b store.Word, wordsA, wordsB uint64) float64 {
	if b.TF == 0 {
		return 0
	}
	burst := max(usesPerDocument(a), usesPerDocument(b))
	n, p := float64(a.TF+b.TF)/burst, float64(b.TF)/float64(a.TF+b.TF)
	const z = deviations
	low := (p + z*z/(2*n) - z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))) / (1 + z*z/n)
	return low / (1 - low) * float64(wordsA) / float64(wordsB)
}

func usesPerDocument(w store.Word) float64 { return float64(w.TF) / float64(max(w.DF, 1)) }

// Classes holds the words that the paper's rule, under the objective G, judges
// otherwise in B than in A.
type Classes struct {
	ThresholdA uint64 `json:"threshold_a"` // the highest DF of a complex word
	ThresholdB uint64 `json:"threshold_b"`
	NowSimple  Moved  `json:"now_simple"`
	NowComplex Moved  `json:"now_complex"`
}

// Moved counts the words that entered a class, and lists those that went furthest.
type Moved struct {
	Count int    `json:"count"`
	Words []Word `json:"words"`
}

type classifier struct {
	Classes
	nowSimple, nowComplex shortlist
}

func newClassifier(a, b *cwi.Rule, top int) *classifier {
	return &classifier{Classes{ThresholdA: a.Thresholds.G, ThresholdB: b.Thresholds.G}, newShortlist(top), newShortlist(top)}
}

func (c *classifier) add(a, b store.Word) {
	growth := float64(b.DF+1) / float64(a.DF+1)
	switch wasSimple, isSimple := a.DF > c.ThresholdA, b.DF > c.ThresholdB; {
	case isSimple && !wasSimple:
		c.NowSimple.Count++
		c.nowSimple.offer(newWord(a, b, 0), growth)
	case wasSimple && !isSimple:
		c.NowComplex.Count++
		c.nowComplex.offer(newWord(a, b, 0), -growth)
	}
}

func (c *classifier) result() *Classes {
	c.NowSimple.Words, c.NowComplex.Words = c.nowSimple.words, c.nowComplex.words
	return &c.Classes
}
