// Package features describes a word in numbers, from whatever resources there are.
// Training and prediction both go through [Extractor.Describe].
//
// The numbers come in three layers, each of which may use those before it:
//
//   - Counts of the word, its lemma and its root, and a few plain facts.
//   - Ratings from lexicons. Most words have none, so each lexicon also has a
//     regression that estimates them from counts, spelling and the word's vector.
//   - Things that matter only in a rare word. A reader who has not met a word
//     guesses at it, and does better with a long Latinate one than with a short
//     native one; among common words, length says the opposite. So these features
//     are centred, and multiplied by a weight that rises from 0 to 1 with rarity.
package features

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/internal/compute"

	"github.com/dustin/go-humanize/english"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/learn"
	"github.com/lexmill/lexmill/train/wordlist"
	"github.com/lexmill/lexmill/train/wordnet"
)

// An Extractor describes words. It is safe for concurrent use.
type Extractor struct {
	Tables Tables

	res      train.Resources
	sources  []source
	wanted   []string // the names of a saved model's features; nil while learning
	features []feature
	basic    int // the first so many features feed the estimates of ratings
}

type feature struct {
	name   string
	topic  topic
	ifRare bool
	value  func(*word) float64
}

// A topic words what its features say when they are above average, and below.
type topic struct{ above, below string }

// A Description is what the resources say of a word. Its numbers are those that a
// float32 holds, so that an exported model, whose inputs are of that type, puts a
// word on the same side of a threshold.
type Description struct {
	Values      []float64 // in the order of Names
	Key, Lemma  string
	Capitalised float64 // the share of its uses inside sentences that have a capital
	Counts      []Count
}

// A Count is a word's entry in a corpus or a frequency list.
type Count struct {
	Source string
	TF, DF uint64
}

// Describe looks a token up, in any letter case.
func (e *Extractor) Describe(token string) (Description, error) {
	w, err := e.lookUp(e.sources[0].corpus.Rules().Key(token))
	if err != nil {
		return Description{}, err
	}
	e.measure(w, len(e.features))
	// The gate is half open half a deviation below the average training word.
	rarity := learn.Sigmoid(-3 * ((w.familiarity-e.Tables.Familiarity)/e.Tables.Deviation + 0.5))
	for i, f := range e.features {
		if f.ifRare {
			w.values[i] = rarity * (w.values[i] - e.Tables.Means[i])
		}
		w.values[i] = float64(float32(w.values[i]))
	}
	return Description{w.values, w.key, w.lemma, float64(float32(w.capitalised)), w.counts}, nil
}

// measure gives a word the values of the first n features, whatever its rarity.
func (e *Extractor) measure(w *word, n int) {
	w.values = make([]float64, 0, n)
	for _, f := range e.features[:n] {
		w.values = append(w.values, f.value(w))
	}
}

// Names returns the names of the features.
func (e *Extractor) Names() []string {
	names := make([]string, len(e.features))
	for i, f := range e.features {
		names[i] = f.name
	}
	return names
}

// LeftOut names the kinds of feature that have no resource.
func (e *Extractor) LeftOut() []string {
	absent := []string{}
	for kind, is := range map[string]bool{
		"frequency lists": len(e.Tables.Frequencies) == 0,
		"ratings":         len(e.Tables.Estimates) == 0,
		"word lists":      len(e.Tables.Lexicons) == len(e.Tables.Estimates),
		"WordNet":         !e.Tables.WordNet,
		"vectors":         e.Tables.Dimensions == 0,
	} {
		if is {
			absent = append(absent, kind)
		}
	}
	slices.SortFunc(absent, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return absent
}

// Reasons says in words what each group of features adds to a model's score.
// Features that move together share their credit at random, so only the sum over
// a group means much.
func (e *Extractor) Reasons(d Description, m *learn.Linear) iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		var effect, excess float64
		for i, f := range e.features {
			above := d.Values[i]
			if !f.ifRare { // the others are centred already
				above -= m.Means[i]
			}
			effect, excess = effect+m.Weights[i]*above, excess+above
			if i+1 < len(e.features) && e.features[i+1].topic == f.topic {
				continue
			}
			text := f.topic.below
			if excess > 0 {
				text = f.topic.above
			}
			if !yield(text, effect) {
				return
			}
			effect, excess = 0, 0
		}
	}
}

// define lists the features of the resources that the tables name. Those of one
// topic stand together. A new one may go anywhere, but saved models need the old
// ones to keep their names, meanings and order.
func (e *Extractor) define() {
	for s, src := range e.sources {
		names := e.Tables.Corpora
		if src.list != nil {
			names = e.Tables.Frequencies
		}
		where := " than most words in " + english.WordSeries(names, "and")
		t := topic{"commoner" + where, "rarer" + where}
		for form, name := range []string{"word", "lemma", "root"} {
			e.add(src.kind+"."+src.name+"."+name, t, func(w *word) float64 { return w.spread[s][form] })
		}
	}
	e.add("hyphenated", topic{"joined by a hyphen", "has no hyphen"}, func(w *word) float64 { return compute.Indicator(strings.Contains(w.key, "-")) })
	if e.Tables.WordNet {
		e.add("wordnet.senses", topic{"has many meanings", "has few meanings"}, func(w *word) float64 { return math.Log1p(float64(e.senses(w.key, w.lemma))) })
	}
	for _, name := range e.Tables.Lexicons {
		if l := e.res.Lexicons[name]; !l.Rated() {
			e.defineListed(name, l)
		}
	}
	e.defineSpelling()
	e.basic = len(e.features)
	for _, name := range e.Tables.Lexicons {
		if l := e.res.Lexicons[name]; l.Rated() {
			e.defineRatings(name, l)
		}
	}
}

func (e *Extractor) add(name string, t topic, value func(*word) float64) {
	e.offer(feature{name, t, false, value})
}

func (e *Extractor) addIfRare(name string, t topic, value func(*word) float64) {
	e.offer(feature{name + ".if_rare", t, true, value})
}

// offer adds a feature, unless the model was saved before there was such a one.
func (e *Extractor) offer(f feature) {
	if e.wanted == nil || slices.Contains(e.wanted, f.name) {
		e.features = append(e.features, f)
	}
}

// Senses returns the number of a key's meanings, or 0 without WordNet.
func (e *Extractor) Senses(key string) int {
	if !e.Tables.WordNet {
		return 0
	}
	return e.senses(key, tokenize.Lemma(key))
}

func (e *Extractor) senses(key, lemma string) (n int) {
	for pos := range wordnet.NumPOS {
		senses := e.res.WordNet.Senses(key, pos)
		if senses == nil && lemma != key {
			senses = e.res.WordNet.Senses(lemma, pos)
		}
		n += len(senses)
	}
	return n
}

func (e *Extractor) defineRatings(name string, l *wordlist.Lexicon) {
	// rating returns that of the first form to have one, or else the value of a feature.
	rating := func(w *word, otherwise int, forms ...string) float64 {
		for _, form := range forms {
			if r, ok := l.Rating(form); ok {
				return e.Tables.Estimates[name].share(r)
			}
		}
		return w.values[otherwise]
	}
	prefix := "lexicon." + name + "."
	t := topic{"rated high in the lexicon " + name + ", or like words that are", "rated low in the lexicon " + name + ", or like words that are"}
	estimate, own := len(e.features), len(e.features)+1
	e.add(prefix+"estimate", t, func(w *word) float64 { return learn.Sigmoid(e.Tables.Estimates[name].Linear.Score(e.clues(w))) })
	e.add(prefix+"rating", t, func(w *word) float64 { return rating(w, estimate, w.key, w.lemma) })
	e.add(prefix+"root_rating", t, func(w *word) float64 { return rating(w, own, w.root) })
	e.addIfRare(prefix+"estimate", t, func(w *word) float64 { return w.values[estimate] })
	e.addIfRare(prefix+"rating", t, func(w *word) float64 { return w.values[own] })
	e.defineListed(name, l)
}

func (e *Extractor) defineListed(name string, l *wordlist.Lexicon) {
	e.add("lexicon."+name+".listed", topic{"listed in the lexicon " + name, "not listed in the lexicon " + name},
		func(w *word) float64 { return compute.Indicator(l.Has(w.key) || l.Has(w.lemma)) })
}

// clues returns what a rating is estimated from: the basic features, and a vector.
func (e *Extractor) clues(w *word) []float64 { return e.withVector(w.values[:e.basic], w.key, w.lemma) }

// Clues returns all that is known of a word: its features, how often it has a capital,
// and a vector. They are too many for the votes to weigh, but not for a list of
// thousands of words.
func (e *Extractor) Clues(d Description) []float64 {
	return e.withVector(append(slices.Clip(d.Values), d.Capitalised), d.Key, d.Lemma)
}

// NumClues returns how many numbers Clues gives.
func (e *Extractor) NumClues() int { return len(e.features) + 1 + e.Tables.Dimensions }

// withVector returns values, then the direction of the vector of a word or its lemma,
// or zeros.
func (e *Extractor) withVector(values []float64, key, lemma string) []float64 {
	clues := make([]float64, len(values)+e.Tables.Dimensions)
	copy(clues, values)
	if e.Tables.Dimensions == 0 {
		return clues
	}
	vector := e.res.Vectors.Vector(key)
	if vector == nil {
		vector = e.res.Vectors.Vector(lemma)
	}
	var squares float64
	for _, v := range vector {
		squares += float64(v) * float64(v)
	}
	if squares > 0 {
		scale := 1 / math.Sqrt(squares)
		for i, v := range vector {
			clues[len(values)+i] = scale * float64(v)
		}
	}
	return clues
}
