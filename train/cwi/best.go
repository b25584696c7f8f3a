package cwi

import (
	"strings"

	"unicode"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi/internal/features"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/learn"
)

// Best is a logistic regression on what the resources say of a word. It is safe
// for concurrent use.
type Best struct {
	weights
	extractor *features.Extractor
	forms     func(token string) []form
	shift     float64 // added to the log-odds, for one reader
	recent    *lru.Cache[string, judgement]
}

// weights are what training learns from the votes.
type weights struct {
	Linear *learn.Linear `json:"linear"`
	// Memory corrects the log-odds of the lemmas that annotators voted on.
	Memory map[string]float64 `json:"memory"`
	// Exempt is the share of its probability that a word loses by being a name.
	Exempt  float64   `json:"name_exemption"`
	Cutoffs Cutoffs   `json:"thresholds"`
	Levels  easyWords `json:"levels,omitzero"`
}

func newBest(w weights, e *features.Extractor) *Best {
	recent, _ := lru.New[string, judgement](recentWords) // only a size under 1 fails
	return &Best{weights: w, extractor: e, forms: formsOf, recent: recent}
}

// Predict looks only at the word's spelling. Its score is the probability that a
// reader finds the word complex. A phrase is as complex as its hardest word.
func (b *Best) Predict(in gold.Instance, o Objective) (Prediction, error) {
	j, err := b.judge(in.Word())
	if err != nil {
		return Prediction{}, err
	}
	p := j.probability(b.shift)
	return Prediction{p >= b.Cutoffs.of(o), p}, nil
}

// A judgement is what a model makes of a word, for the average reader.
type judgement struct {
	text, word string  // what was asked about, and its hardest word
	logOdds    float64 // that it is complex, if it is an ordinary word
	ordinary   float64 // the share of that probability that it keeps, as it may be a name
}

func (j judgement) probability(shift float64) float64 {
	return j.ordinary * learn.Sigmoid(j.logOdds+shift)
}

// recentWords is how many judgements are kept. One takes a dozen look-ups, and most
// words of a text have come before.
const recentWords = 1 << 15

func (b *Best) judge(text string) (judgement, error) {
	if j, ok := b.recent.Peek(text); ok { // Get would make readers wait for each other
		return j, nil
	}
	text = strings.Clone(text) // or the cache would keep its whole sentence alive
	j, _, err := b.hardest(text)
	if err == nil {
		b.recent.Add(text, j)
	}
	return j, err
}

// hardest judges each word of a text, and returns the likeliest to be complex.
func (b *Best) hardest(text string) (judgement, weighing, error) {
	return hardestOf(text, func(token string) (judgement, weighing, error) {
		w, err := describeWord(b.extractor, b.forms(token))
		if err != nil {
			return judgement{}, weighing{}, err
		}
		s := b.weigh(w)
		return judgement{text, token, s.logOdds(), 1 - b.Exempt*nameShare(token, w.described[0].Capitalised)}, s, nil
	})
}

// hardestOf returns the highest judgement of a text's words, and its grounds.
func hardestOf[T any](text string, judge func(word string) (judgement, T, error)) (hardest judgement, grounds T, _ error) {
	words := wordsOf(text)
	if words == nil {
		words = []string{text}
	}
	for i, word := range words {
		j, g, err := judge(word)
		if err != nil {
			return j, g, err
		}
		if i == 0 || j.probability(0) > hardest.probability(0) {
			hardest, grounds = j, g
		}
	}
	return hardest, grounds, nil
}

// A weighing is the parts of a word's log-odds.
type weighing struct {
	word
	form       int     // the easiest
	regression float64 // of that form
	remembered float64 // of its lemma
	easy       bool
	eased      float64 // what it loses by being easy
}

func (b *Best) weigh(w word) weighing {
	s := weighing{word: w, remembered: b.Memory[w.lemma()], easy: b.Levels.has(w, b.extractor)}
	s.form, s.regression = w.easiest(b.Linear, logit(b.Cutoffs.G)-s.remembered)
	if sum := s.regression + s.remembered; s.easy {
		s.eased = b.Cutoffs.ease(sum) - sum
	}
	return s
}

// correction is, like the features, a number that a float32 holds.
func (s weighing) correction() float64 { return float64(float32(s.remembered + s.eased)) }

func (s weighing) logOdds() float64 { return s.regression + s.correction() }

// wordsOf returns the tokens of a text in their own letter case, without its
// punctuation and clitics.
func wordsOf(text string) []string {
	if text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return []string{text}
	}
	var words []string
	var scanner tokenize.Scanner
	for scanner.Reset([]byte(text)); scanner.Scan(); {
		for _, token := range scanner.Sentence() {
			if word := string(token.Text); tokenize.IsWord(word) && !isClitic(word) {
				words = append(words, word)
			}
		}
	}
	return words
}

func isClitic(token string) bool {
	key := tokenize.Key(token)
	return key == "n't" || len(key) <= len("'ll") && strings.HasPrefix(key, "'")
}

// nameShare returns how likely a word is to be a name, a number or a clitic. One
// with a capital is a name about as often as the corpora capitalise it inside
// sentences.
func nameShare(word string, capitalised float64) float64 {
	switch first, _ := utf8.DecodeRuneInString(word); {
	case unicode.IsDigit(first) || !strings.ContainsFunc(word, unicode.IsLetter) || isClitic(word):
		return 1
	case strings.ContainsFunc(word, unicode.IsUpper):
		return capitalised
	}
	return 0
}
