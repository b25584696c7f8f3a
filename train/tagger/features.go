package tagger

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
)

// A feature is the hash of a fact about a token, such as "ends in -ing". The hash
// is FNV-1a of 32 bits, and is part of the format of the weights.
type feature uint32

func hash(text string) feature { return feature(2166136261).with(text) }

// with extends a hash by some text.
func (f feature) with(text string) feature {
	for i := range len(text) {
		f = (f ^ feature(text[i])) * 16777619
	}
	return f
}

// fact returns the feature that has a name and some values.
func fact(name string, values ...feature) feature {
	f := hash(name)
	for _, v := range values {
		f = f.with(string([]byte{byte(v), byte(v >> 8), byte(v >> 16), byte(v >> 24)}))
	}
	return f
}

// after is the feature of following a tag.
func after(tag int) feature { return fact("after", feature(tag)) }

// own appends the features that a token has wherever it stands.
func (t token) own(features []feature) []feature {
	features = append(features,
		fact("word", t.word),
		fact("lemma", t.lemma),
		fact("shape", t.shape),
		fact("paradigm", t.paradigm),
		fact("paradigm, shape", t.paradigm, t.shape),
		fact("paradigm, ending", t.paradigm, t.ending),
		fact("word, shape", t.word, t.shape),
	)
	for n := 1; n <= min(len(t.key)-1, 5); n++ {
		features = append(features, fact("suffix", hash(suffix(t.key, n))))
		if n <= 4 {
			features = append(features, fact("prefix", hash(t.key[:n])))
		}
	}
	if first, _, ok := strings.Cut(t.key, "-"); ok {
		features = append(features, fact("first part", hash(first)), fact("hyphen, paradigm", t.paradigm))
	}
	return features
}

// alone returns the features of a word that is in no sentence.
func alone(word string) [][]feature {
	t := describe([]string{word})[0]
	return [][]feature{t.own([]feature{fact("alone"), fact("alone, paradigm", t.paradigm)})}
}

// inContext returns the features of each token of a sentence.
func inContext(tokens []token) [][]feature {
	padded := slices.Concat(make([]token, 2), tokens, make([]token, 2))
	features := make([][]feature, len(tokens))
	var (
		governor  token   // the last word but for adverbs: "has" in "has often used"
		auxiliary feature // the last of the auxiliaries, however far back
	)
	for i, t := range tokens {
		l2, l1, r1, r2 := padded[i], padded[i+1], padded[i+3], padded[i+4]
		features[i] = append(t.own(make([]feature, 0, 48)),
			fact("bias"),
			fact("word -2", l2.word),
			fact("word -1", l1.word),
			fact("word +1", r1.word),
			fact("word +2", r2.word),
			fact("words -1 0", l1.word, t.word),
			fact("words 0 +1", t.word, r1.word),
			fact("words -1 +1", l1.word, r1.word),
			fact("ending -1", l1.ending),
			fact("ending +1", r1.ending),
			fact("paradigm -1", l1.paradigm),
			fact("paradigm +1", r1.paradigm),
			fact("paradigms +1 +2", r1.paradigm, r2.paradigm),
			fact("word -1, paradigm", l1.word, t.paradigm),
			fact("paradigm, word +1", t.paradigm, r1.word),
			fact("word, paradigm +1", t.word, r1.paradigm),
			fact("shapes -1 0", l1.shape, t.shape),
			fact("shapes 0 +1", t.shape, r1.shape),
			fact("governor", governor.word),
			fact("governor's paradigm, paradigm", governor.paradigm, t.paradigm),
			fact("paradigms 0 +1", t.paradigm, r1.paradigm),
			fact("auxiliary, paradigm", auxiliary, t.paradigm),
			fact("auxiliary, word -1", auxiliary, l1.word),
		)
		if !strings.HasSuffix(t.key, "ly") && !slices.Contains(asides, t.key) {
			governor = t
		}
		if lemma := tokenize.Lemma(t.key); slices.Contains(auxiliaries, lemma) {
			auxiliary = hash(lemma)
		}
	}
	return features
}

// These only say where to look. What the words mean for a tag is learnt.
var (
	asides      = strings.Fields(`not n't also never always often ever just still already even then now "`)
	auxiliaries = strings.Fields("be have do to will would can could may might must shall should that which who")
)
