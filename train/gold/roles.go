package gold

// A column or a JSON field is known by how its name ends, so that "target_word" and "Complex
// word" are both the word.

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/lexmill/lexmill/internal/table"
)

// A role is what a column or a JSON field holds. Up to answerRole, it is also the
// place of that cell in an arranged record.
type role int

const (
	sentenceRole role = iota
	wordRole
	indexRole
	startRole
	ratingRole
	answerRole     // one label or substitute of any number
	goldRole       // an answer that is a person's
	predictionRole // an answer that is a system's
	asideRole      // nothing that is read
	unknownRole
)

// A side is whose answers are wanted, from a file that may have both.
type side bool

const people, system side = false, true

// taker returns the test of which roles hold the side's answers, in a file with these.
func (s side) taker(roles []role) func(role) bool {
	wanted := []role{answerRole, goldRole}
	switch {
	case s == system && slices.Contains(roles, predictionRole), !slices.Contains(roles, answerRole) && !slices.Contains(roles, goldRole):
		wanted = []role{predictionRole}
	case s == system:
		wanted = []role{answerRole}
	}
	return func(r role) bool { return slices.Contains(wanted, r) }
}

type heading struct {
	role    role
	pattern *regexp.Regexp
}

// headings match a name in lower case, with spaces between its words. The first
// that matches gives its role.
var headings = sync.OnceValue(func() []heading {
	ending := func(r role, endings string) heading {
		return heading{r, regexp.MustCompile(`(^| )(` + endings + `)$`)}
	}
	return []heading{
		ending(asideRole, `(end|stop)( ?(offset|index|char))?|(sent|sentence|row|line|hit|doc) ?(id|index|idx|no|number)|unnamed \d+`),
		ending(startRole, `(start|begin)( ?(offset|index|char))?|offset`),
		ending(indexRole, `(word|token|target)?(index|idx|position)`),
		ending(ratingRole, `complexity|difficulty|rating|score|prob|probability|confidence`),
		ending(predictionRole, `(pred|predicted|prediction)s?( \w+| ?\d+)?`),
		ending(goldRole, `(gold|true|expected|reference)( \w+| ?\d+)?`),
		ending(answerRole, `(label|complex|hard|vote|annotation|annotator|answer|substitute|substitution|candidate|alternative|replacement|suggestion)s?|^\pL+ ?\d+`),
		ending(asideRole, `id|no|number|row|line|pos|speech|tag|lemma|(sub)?corpus|source|genre|domain|group|split|language|lang|level|date|url|notes?|comments?`),
		{sentenceRole, sentenceHeading()},
		{wordRole, wordHeading()},
	}
})

func roleOf(name string) role {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name = strings.Join(words, " ")
	for _, h := range headings() {
		if h.pattern.MatchString(name) {
			return h.role
		}
	}
	return unknownRole
}

var (
	sentenceHeading = table.Pattern(`(?i)^\W*(\w+\W){0,3}\w*(sent|sentence|text)s?\W*$`)
	wordHeading     = table.Pattern(`(?i)^\W*(\w+\W){0,2}\w*(word|target|token|term|phrase)s?\W*$`)
	// bareHeading is too little to be a sentence, even if it has the word.
	bareHeading = table.Pattern(`^\w+\W\w+$`)
)
