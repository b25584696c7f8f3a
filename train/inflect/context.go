package inflect

import (
	"math"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/wordnet"
)

// reach is how many tokens on each side of a word can bear on its reading.
const reach = 8

// Read returns the ways to understand a word in its sentence, likeliest first.
// There is at least one. The sentence need not be tokenised.
func (x *Inflector) Read(in gold.Instance) []Reading {
	before, after := in.Context()
	return x.ReadBetween(split(before[max(len(before)-reach, 0):]), in.Word(), split(after[:min(len(after), reach)]))
}

// split parts fields from the punctuation at their end.
func split(fields []string) []string {
	tokens := make([]string, 0, len(fields)+2)
	for _, field := range fields {
		word := strings.TrimRight(field, ",;:.!?)")
		if word == "" || word == field {
			tokens = append(tokens, field)
		} else {
			tokens = append(tokens, word, field[len(field)-1:])
		}
	}
	return tokens
}

// ReadBetween is Read for a word between two runs of tokens.
func (x *Inflector) ReadBetween(before []string, word string, after []string) []Reading {
	readings := slices.Clone(x.Readings(word))
	if len(readings) == 1 {
		return readings
	}
	before, after = keys(before[max(len(before)-reach, 0):]), keys(after[:min(len(after), reach)])
	left := x.leftOdds(before)
	var gap *lm.Gap
	if x.model != nil {
		gap = x.model.Gap(before, after)
	}
	for i, r := range readings {
		fit := left[r.Tag] * x.rightOdds(r.Tag, after)
		if gap != nil {
			fit = math.Pow(fit, 0.8) * math.Pow(x.probe(gap, r.Tag), 0.5)
		}
		readings[i].P *= fit
	}
	return normalised(readings)
}

func keys(tokens []string) []string {
	keys := make([]string, len(tokens))
	for i, token := range tokens {
		keys[i] = tokenize.Key(token)
	}
	return keys
}

// leftOdds returns the odds of each tag after some keys.
func (x *Inflector) leftOdds(before []string) odds {
	if len(before) == 0 {
		return x.cues[""].next
	}
	last, rest := before[len(before)-1], before[:len(before)-1]
	c := x.cues[last]
	switch {
	case last == "not" || last == "n't" || last == "``" || last == `"`:
		return x.leftOdds(rest)
	case len(rest) > 0 && listed(joiners, last):
		return x.parallel(rest)
	case c != nil:
		return c.next
	}
	var sum odds
	var total float64
	earlier := x.leftOdds(rest)
	for _, r := range x.Readings(last) {
		p, next := r.P*earlier[r.Tag], following(r.Tag)
		total += p
		for tag := range sum {
			if r.Tag == Adverb { // "has" still speaks in "has often used"
				next[tag] = math.Sqrt(next[tag]) * earlier[tag]
			}
			sum[tag] += p * next[tag]
		}
	}
	for tag := range sum {
		sum[tag] /= total
	}
	if slices.ContainsFunc(rest, func(key string) bool { return listed(copulas, key) || listed(modals, key) }) {
		sum[Past] /= 2 // the clause may have its finite verb already
		sum[Third] /= 2
	}
	return sum
}

// parallel returns the odds after some keys and a conjunction, which tends to join
// like to like.
func (x *Inflector) parallel(before []string) odds {
	like := odds{.7, .7, .8, .7, 1, .5, .7, .7, .7, .7, .7}
	last, earlier := before[len(before)-1], x.leftOdds(before[:len(before)-1])
	if x.cues[last] != nil {
		return like
	}
	var total float64
	readings := x.Readings(last)
	for _, r := range readings {
		total += r.P * earlier[r.Tag]
	}
	for _, r := range readings {
		like[r.Tag] += 3 * r.P * earlier[r.Tag] / total
	}
	return like
}

// rightOdds returns the odds of a tag before some keys.
func (x *Inflector) rightOdds(tag Tag, after []string) float64 {
	if len(after) == 0 {
		return x.cues[""].previous[tag]
	}
	if c := x.cues[after[0]]; c != nil {
		return c.previous[tag]
	}
	var sum float64
	next := following(tag)
	for _, r := range x.Readings(after[0]) {
		sum += r.P * next[r.Tag]
	}
	if tag.POS() == wordnet.Adjective {
		sum *= 1.3 // it is seldom before a function word, so it is the likelier here
	}
	return sum
}

// newProbes numbers some common words that have only one tag each.
func newProbes(model *lm.Model) (probes [NumTags][]lm.ID) {
	for tag, words := range [NumTags]string{
		Noun:        "system area problem information family food member quality",
		Plural:      "systems areas problems children years products members things",
		Verb:        "make take give provide create see bring go",
		Third:       "makes takes gives provides says becomes includes goes",
		Past:        "took gave became began went saw wrote grew",
		Participle:  "taken given seen known written done shown grown",
		Gerund:      "making taking giving using creating going getting trying",
		Adjective:   "large important new good different difficult small available",
		Comparative: "larger higher smaller older stronger easier",
		Superlative: "largest highest biggest oldest greatest strongest",
		Adverb:      "quickly usually often completely really directly also again",
	} {
		for word := range strings.FieldsSeq(words) {
			if id := model.ID(word); id != lm.Unknown {
				probes[tag] = append(probes[tag], id)
			}
		}
	}
	return probes
}

// probe returns how well words with a tag fit a gap, their own frequency aside.
func (x *Inflector) probe(gap *lm.Gap, tag Tag) float64 {
	var sum float64
	for _, id := range x.probes[tag] {
		f := gap.ScoreIDs(id)
		sum += math.Pow(10, float64(f.Windows[2][2]-f.Windows[0][0])/2)
	}
	mean := sum / float64(len(x.probes[tag]))
	return mean * mean
}
