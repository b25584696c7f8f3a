package simplify

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/inflect"
)

// A Document is one text, which may arrive in parts. It is not safe for concurrent
// use, but shares its own work among the simplifier's workers.
type Document struct {
	s       *Simplifier
	marker  cwi.Marker
	shader  shader
	scanner tokenize.Scanner
}

// NewDocument starts on a text.
func (s *Simplifier) NewDocument() *Document {
	return &Document{s: s, marker: cwi.Marker{Model: s.cfg.Model, Counts: s.cfg.Counts, Objective: s.cfg.Objective}}
}

// Decide returns a decision for each hard word in the document's next lines, in
// order, with offsets in those lines. They may hold any bytes. A sentence is not
// followed from one call to the next, but a block of code is.
func (d *Document) Decide(lines []byte) ([]Decision, error) {
	shadow := d.shader.shadow(lines)
	marks, err := d.marker.Mark(shadow)
	if err != nil {
		return nil, err
	}
	marks = slices.DeleteFunc(marks, func(m cwi.Mark) bool { return !standsAlone(shadow, m.Start, m.End) })

	var sentences []*sentence
	for d.scanner.Reset(shadow); len(marks) > 0 && d.scanner.Scan(); {
		tokens := d.scanner.Sentence()
		n := 0
		for n < len(marks) && marks[n].Start < tokens[len(tokens)-1].End {
			n++
		}
		if n > 0 {
			sentences, marks = append(sentences, newSentence(tokens, marks[:n])), marks[n:]
		}
	}
	decisions, err := each(d.s, sentences, d.s.rewrite)
	return slices.Concat(decisions...), err
}

// A sentence is rewritten from left to right, so that each word is judged beside
// the replacements before it.
type sentence struct {
	words, keys []string // of its tokens; a replacement may be several words
	starts      []int
	marks       []cwi.Mark
}

func newSentence(tokens []tokenize.Token, marks []cwi.Mark) *sentence {
	sn := &sentence{marks: marks}
	for _, t := range tokens {
		word := string(t.Text)
		sn.words, sn.keys, sn.starts = append(sn.words, word), append(sn.keys, tokenize.Key(word)), append(sn.starts, t.Start)
	}
	return sn
}

func (s *Simplifier) rewrite(sn *sentence) ([]Decision, error) {
	decisions := make([]Decision, len(sn.marks))
	for i, m := range sn.marks {
		at, _ := slices.BinarySearch(sn.starts, m.Start)
		t := &target{sentence: sn, at: at, complexity: m.Score}
		d := &decisions[i]
		*d = Decision{Word: m.Word, Start: m.Start, End: m.End, Complexity: m.Score}
		if err := s.decide(t, d); err != nil {
			return nil, err
		}
		if d.Replacement != "" {
			d.Article = t.replace(d.Replacement)
		}
	}
	return decisions, nil
}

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

// instance returns the target with as much context as a ranker has use for.
func (t *target) instance() gold.Instance {
	const reach = 40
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

// considered is how many of the ranker's substitutes may be used. Below them, it is
// seldom right.
const considered = 5

// decide fills in what becomes of a target.
func (s *Simplifier) decide(t *target, d *Decision) error {
	t.readings = s.inflector.ReadBetween(t.words[:t.at], t.word(0), t.words[t.at+1:])
	if d.Kept = s.reasonToKeep(t); d.Kept != "" {
		return nil
	}
	suggestions, err := s.suggest(t.instance())
	if err != nil {
		return err
	}
	for _, c := range suggestions {
		if len(d.Alternatives) == considered {
			break
		}
		if s.neverOffer(t.key(0), c.Text) {
			continue
		}
		a := Alternative{Text: c.Text, Confidence: c.Probability}
		if a.Complexity, err = s.complexity(c.Text); err != nil {
			return err
		}
		if a.Rejected = s.reasonToReject(t, a); a.Rejected == "" && d.Replacement == "" {
			d.Replacement, d.Confidence = withCapitals(a.Text, d.Word), a.Confidence
		}
		d.Alternatives = append(d.Alternatives, a)
	}
	if d.Replacement == "" {
		d.Kept = NoneGood
	}
	return nil
}

// simpler is the most that a substitute's complexity may be, as a share of the
// word's. A change between two words that are about as hard is all risk.
const simpler = 0.8

func (s *Simplifier) reasonToReject(t *target, a Alternative) Reason {
	switch {
	case a.Confidence < s.cfg.Confidence:
		return Doubtful
	case a.Complexity >= simpler*t.complexity:
		return NoSimpler
	}
	reading, ok := s.sameForm(t, a.Text)
	switch {
	case !ok:
		return WrongForm
	case s.repeats(t, a.Text):
		return Repetition
	case !s.meansTheSame(t, a.Text, reading):
		return Meaning
	case s.breaksCollocation(t, a.Text):
		return Phrase
	case !s.fits(t, a.Text, reading):
		return Misfit
	}
	return ""
}
