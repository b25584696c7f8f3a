package inflect

import (
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/wordnet"
)

// plainAdverbs are the common ones that do not end in -ly.
const plainAdverbs = `abroad afterward afterwards again ago ahead almost alone already also altogether always anymore
anyway anywhere apart aside away back earlier else elsewhere enough even ever everywhere far forever forth forward
furthermore hence here hereby herein however indeed instead just later likewise maybe meanwhile moreover never
nevertheless nonetheless now nowadays often once otherwise perhaps quite rather seldom so somehow sometimes somewhat
somewhere soon still then there thereafter thereby therefore thus together too twice very well yet`

// weights estimates a lemma's uses as each part of speech.
func (x *Inflector) weights(lemma string) (weights [wordnet.NumPOS]float64) {
	isForm := tokenize.Lemma(lemma) != lemma
	if !x.inWordNet(lemma) {
		if x.wordNet != nil && isForm {
			return weights
		}
		return x.byUse(lemma)
	}
	parts := 0
	for pos := range wordnet.NumPOS {
		for _, sense := range x.wordNet.Senses(lemma, pos) {
			if sense.Word == sense.Lemma {
				weights[pos] += float64(sense.Count) + 0.3
			}
		}
		if weights[pos] > 0 {
			parts++
		}
	}
	// WordNet's counts are tagged but few, so the estimates count as some more.
	if parts > 1 {
		const worth = 4
		estimates := x.byUse(lemma)
		total := estimates[0] + estimates[1] + estimates[2] + estimates[3]
		for pos, w := range weights {
			if w > 0 {
				weights[pos] += worth * estimates[pos] / total
			}
		}
	}
	if isForm { // WordNet lists many a mere participle as an adjective
		weights[wordnet.Adjective] /= 2
	}
	const taggedWords = 400_000 // roughly, in the texts that WordNet counted
	for pos := range weights {
		weights[pos] *= max(x.words/taggedWords, 1)
	}
	return weights
}

// byUse estimates a lemma's uses from its ending, its other forms and its neighbours.
func (x *Inflector) byUse(lemma string) (weights [wordnet.NumPOS]float64) {
	// A form that our tables know counts as used once more.
	uses := func(tag Tag) float64 {
		word := x.choose(lemma, x.spellings(lemma, tag))
		switch of := tokenize.Lemma(word); {
		case of == lemma && word != lemma, x.odd.spelling[form{lemma, tag}] == word:
			return x.uses(word) + 1
		case of == word:
			return x.uses(word)
		}
		return 0
	}
	own, self := x.uses(lemma)+1, []string{lemma}
	past, gerund, plural := uses(Participle), uses(Gerund), uses(Plural)
	verb := min(past+gerund, 8*min(past, gerund)) * 2
	infinitive := x.pairs([]string{"to", "can", "will", "not"}, self)
	if infinitive > 0 {
		verb = min(verb, infinitive*30)
	}
	noun := max(plural-verb/10, plural/10)*2 + 2*x.pairs(self, []string{"of", "is", "."})
	adjective := 40*x.pairs([]string{"very", "too"}, self) + 4*x.pairs([]string{"are"}, self) +
		2*x.uses(lyForm(lemma)) + 10*uses(Superlative)

	weights = byEnding(lemma)
	if verb > 0 && strings.HasSuffix(lemma, "ly") { // "comply"
		weights = byEnding("")
	}
	for pos, evidence := range [...]float64{noun, verb, adjective, 0} {
		weights[pos] = weights[pos]*own/2 + evidence
	}
	if listed(plainAdverbs, lemma) {
		weights[wordnet.Adverb] = own * 10
	}
	if strings.HasSuffix(lemma, "ly") && plural == 0 {
		weights[wordnet.Adjective] /= 10
		weights[wordnet.Noun] /= 10
	}
	if tokenize.Lemma(lemma) != lemma { // such as "building" and "tired"
		weights = [...]float64{plural + 0.01, verb, 20*x.pairs([]string{"very", "more", "too"}, self) + 0.01, 0}
		if strings.HasSuffix(lemma, "ing") {
			weights[wordnet.Noun] += x.pairs([]string{"the", "a"}, self)
		}
	}
	return weights
}

// byEnding returns the chance of each part of speech for an unknown lemma.
func byEnding(lemma string) [wordnet.NumPOS]float64 {
	switch {
	case strings.HasSuffix(lemma, "ly"):
		return [...]float64{0.02, 0.01, 0.05, 2}
	case hasSuffix(lemma, "tion", "sion", "ment", "ness", "ity", "ism", "ance", "ence", "ship", "hood", "ogy", "dom", "or"):
		return [...]float64{2, 0.002, 0.02, 0.002}
	case hasSuffix(lemma, "ous", "ful", "less", "able", "ible", "ive", "ic", "al", "ish", "ary", "ular", "ed"):
		return [...]float64{0.1, 0.002, 2, 0.002}
	case hasSuffix(lemma, "ize", "ise", "ify"):
		return [...]float64{0.1, 1, 0.05, 0.002}
	case hasSuffix(lemma, "ant", "ent", "an", "ate") || strings.Contains(lemma, "-"):
		return [...]float64{0.4, 0.01, 0.6, 0.002}
	}
	return [...]float64{0.7, 0.01, 0.2, 0.01}
}

// lyForm returns the adverb that an adjective would have.
func lyForm(adjective string) string {
	switch n := len(adjective); {
	case endsInConsonantY(adjective):
		return adjective[:n-1] + "ily"
	case hasSuffix(adjective, "ble", "ple", "tle"):
		return adjective[:n-1] + "y"
	case strings.HasSuffix(adjective, "ic"):
		return adjective + "ally"
	}
	return adjective + "ly"
}
