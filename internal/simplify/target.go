package simplify

import (
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/tagger"
)

// A target is a hard word in its sentence.
type target struct {
	*sentence
	at         int
	complexity float64
	readings   []inflect.Reading
}

// key returns the key of the token so many places after the target, or "" if the
// sentence has none there.
func (t *target) key(offset int) string {
	if i := t.at + offset; i >= 0 && i < len(t.keys) {
		return t.keys[i]
	}
	return ""
}

// word is like key, but keeps capitals.
func (t *target) word(offset int) string {
	if t.key(offset) == "" {
		return ""
	}
	return t.words[t.at+offset]
}

// reach is how many tokens on each side of a target can bear on its substitute.
const reach = 40

// instance returns the target in its context.
func (t *target) instance() gold.Instance {
	before := strings.Join(t.words[max(t.at-reach, 0):t.at+1], " ")
	whole := strings.Join(t.words[max(t.at-reach, 0):min(t.at+1+reach, len(t.words))], " ")
	return gold.Instance{Sentence: whole, Start: len(before) - len(t.word(0)), End: len(before)}
}

// replace puts a phrase in the target's place, and returns the change that the
// article before it needs, if any.
func (t *target) replace(phrase string) *Edit {
	t.words[t.at], t.keys[t.at] = phrase, tokenize.Key(phrase)
	back, ok := t.article()
	if !ok {
		return nil
	}
	old, article := t.word(back), inflect.Article(t.key(0))
	if t.key(back) == article {
		return nil
	}
	spelt := withCapitals(article, old)
	if old == "A" && isUpper(phrase) {
		spelt = strings.ToUpper(article)
	}
	i := t.at + back
	t.words[i], t.keys[i] = spelt, article
	return &Edit{t.starts[i], t.starts[i] + len(old), spelt}
}

// lacksDeterminer reports whether the target's noun phrase starts without a word such
// as "the" or "his". It looks past two other words, which may be adjectives.
func (t *target) lacksDeterminer() bool {
	for offset := -1; offset >= -3; offset-- {
		if key := t.key(offset); key == "" || tagger.IsFunctionWord(key) && key != "and" && key != "or" {
			return !tagger.Determiner.Has(key)
		}
	}
	return true
}

// article finds an "a" or "an" that is said just before the target.
func (t *target) article() (offset int, ok bool) {
	offset = -1
	for t.key(offset) != "" && !tokenize.IsWord(t.key(offset)) && strings.Trim(t.key(offset), "`([*_") == "" {
		offset--
	}
	// The A of "vitamin A" and "plan A" is a capital in the midst of small letters.
	if earlier := t.word(offset - 1); t.word(offset) == "A" && tokenize.IsWord(earlier) && !isUpper(earlier) && !isCapitalised(t.word(0)) {
		return 0, false
	}
	return offset, t.key(offset) == "a" || t.key(offset) == "an"
}
