package wordlist

// A reader's list is often typed, and its lines need agree on nothing: a meaning may follow a
// dash, a tag a space, and many lines have neither. So table.Sniff, which counts rows of one
// shape, would not do. Each line votes for whatever first divides it.

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
)

// glossMark comes before a meaning.
const glossMark = `\s+-+\s|\s*(?:[–—=→]|->)>?|:`

var (
	// label is a part of speech or a level.
	label = table.Pattern(`(?i)^(\(?(n|v|adj|adv|prep|noun|verb|adjective|adverb|preposition|phrase|phrasal verb|idiom)\.?\)?|[a-c][12]\+?)$`)

	gloss      = table.Pattern(glossMark)
	padding    = table.Pattern(` {3,}`)
	inBrackets = table.Pattern(`\s\([^()]*\)`)
)

// cutter returns what divides a line of a reader's list into cells, at the separator
// that most lines have.
func (sh *sheet) cutter() (func(string) []string, error) {
	lines := slices.DeleteFunc(slices.Clone(sh.Rows[:min(len(sh.Rows), table.Sample)]), table.Row.IsComment)
	votes, best := map[byte]int{}, byte('\t')
	for _, l := range lines {
		if separator, ok := separatorOf(l.Text); ok {
			if votes[separator]++; votes[separator] > votes[best] {
				best = separator
			}
		}
	}
	switch {
	case best == '-':
		if sh.glossed = true; table.Most(lines, isColonSeries) {
			return nil, sh.headingOrWord(lines[slices.IndexFunc(lines, isColonSeries)])
		}
		return func(text string) []string { return table.Split(gloss().ReplaceAllString(bare(text), "\t"), '\t') }, nil
	case best == ' ' && 2*votes[best] >= len(lines):
		return cutTags, nil
	case best == ' ', best == '\t':
		return func(text string) []string {
			if !strings.Contains(text, "\t") {
				text = padding().ReplaceAllString(strings.TrimSpace(bare(text)), "\t")
			}
			return table.Split(text, '\t')
		}, nil
	}
	return func(text string) []string { return table.Split(text, best) }, nil
}

// separatorOf returns a line's tab, or else its first separator. A dash stands for
// whatever comes before a meaning, and a space for the one before a tag.
func separatorOf(text string) (separator byte, ok bool) {
	text = strings.TrimSpace(bare(text))
	if _, rest, ok := table.CutQuoted(text); ok {
		text = rest
	}
	switch first, dash := strings.IndexAny(text, ",;|"), gloss().FindStringIndex(text); {
	case strings.Contains(text, "\t"):
		return '\t', true
	case dash != nil && (first < 0 || dash[0] < first):
		return '-', true
	case first >= 0:
		return text[first], true
	case padding().MatchString(text):
		return '\t', true
	}
	return ' ', len(cutTags(text)) > 1 && !section().MatchString(text)
}

func isColonSeries(l table.Row) bool {
	left, right, ok := strings.Cut(l.Text, ":")
	return ok && !cellEnd().MatchString(left) && isSeries(right)
}

// bare drops a line's bullet, and what it has in round brackets.
func bare(text string) string {
	return bullet().ReplaceAllString(inBrackets().ReplaceAllString(text, ""), "")
}

// isTag reports whether a cell says something about a word, and is not one to learn.
func isTag(cell string) bool {
	return table.IsNumber(cell) || isAnswer(cell) || label().MatchString(cell)
}

// cutTags divides "give up B1 no" before each of the tags at its end. Most verdicts are
// no tags here, since they end phrases too: "machine learning", "brand new".
func cutTags(text string) []string {
	fields := strings.Fields(text)
	n := len(fields)
	endsLine := func(field string) bool {
		return isTag(field) && !isVerdict(field) || table.IsName(field, "known", "unknown")
	}
	for n > 1 && (endsLine(fields[n-1]) || table.IsName(fields[0], "word", "words")) {
		n--
	}
	return append([]string{strings.Join(fields[:n], " ")}, fields[n:]...)
}
