package inflect

// A language model has read a hundred times more than the tagger, but knows no tags.
// So it is asked how well some words of each tag would fit in a word's place. This
// settles some of the words that are nouns as readily as verbs or adjectives, such
// as "burst" and "concrete".

import (
	"math"
	"strings"

	"github.com/lexmill/lexmill/train/lm"
)

// The weights of the two opinions, chosen on the examples of package rank.
const taggerWeight, modelWeight = 0.7, 0.4

// reweigh adds the language model's opinion to the readings of a word between some keys.
func (x *Inflector) reweigh(readings []Reading, before, after []string) []Reading {
	if x.model == nil || len(readings) == 1 {
		return readings
	}
	gap := x.model.Gap(before, after)
	for i, r := range readings {
		readings[i].P = math.Pow(r.P, taggerWeight) * math.Pow(x.probe(gap, r.Tag), modelWeight)
	}
	return normalised(readings)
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
