package wordlist

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// label is a part of speech or a level.
	label = regexp.MustCompile(`(?i)^(\(?(n|v|adj|adv|prep|noun|verb|adjective|adverb|preposition|phrase|phrasal verb|idiom)\.?\)?|[a-c][12]\+?)$`)

	gloss      = regexp.MustCompile(`\s+-+\s|\s*(?:[–—=→]|->)>?|:`) // comes before a meaning
	padding    = regexp.MustCompile(` {3,}`)
	inBrackets = regexp.MustCompile(`\s\([^()]*\)`)
	openQuote  = regexp.MustCompile(`[\t,;]"([^"]|"")*$`)
)

// joinQuoted joins the lines of a quoted cell.
func (s *source) joinQuoted() error {
	var joined []line
	odd := func(l line) bool { return strings.Count(l.text, `"`)%2 == 1 }
	for i := 0; i < len(s.lines); i++ {
		l := s.lines[i]
		if odd(l) && openQuote.MatchString(l.text) {
			n := slices.IndexFunc(s.lines[i+1:], odd) + 1
			if n == 0 {
				return s.errorf(l.number, "a quote is not closed")
			}
			l.text, i = l.text+" "+s.lines[i+n].text, i+n // the lines between are no word's
		}
		joined = append(joined, l)
	}
	s.lines = joined
	return nil
}

// cutter returns what divides a line of a reader's list into cells, at the separator
// that most lines have.
func (sh *sheet) cutter() (func(string) []string, error) {
	lines := slices.DeleteFunc(slices.Clone(sh.lines[:min(len(sh.lines), sampleSize)]), func(l line) bool { return isComment(l.text) })
	votes, best := map[byte]int{}, byte('\t')
	for _, l := range lines {
		if separator, ok := separatorOf(l.text); ok {
			if votes[separator]++; votes[separator] > votes[best] {
				best = separator
			}
		}
	}
	switch {
	case best == '-':
		if sh.glossed = true; most(lines, isColonSeries) {
			return nil, sh.headingOrWord(lines[slices.IndexFunc(lines, isColonSeries)])
		}
		return func(text string) []string { return split(gloss.ReplaceAllString(bare(text), "\t"), '\t') }, nil
	case best == ' ' && 2*votes[best] >= len(lines):
		return cutTags, nil
	case best == ' ', best == '\t':
		return func(text string) []string {
			if !strings.Contains(text, "\t") {
				text = padding.ReplaceAllString(strings.TrimSpace(bare(text)), "\t")
			}
			return split(text, '\t')
		}, nil
	}
	return func(text string) []string { return split(text, best) }, nil
}

// separatorOf returns a line's tab, or else its first separator. A dash stands for
// whatever comes before a meaning, and a space for the one before a tag.
func separatorOf(text string) (separator byte, ok bool) {
	text = strings.TrimSpace(bare(text))
	if _, rest, ok := cutQuoted(text); ok {
		text = rest
	}
	switch first, dash := strings.IndexAny(text, ",;|"), gloss.FindStringIndex(text); {
	case strings.Contains(text, "\t"):
		return '\t', true
	case dash != nil && (first < 0 || dash[0] < first):
		return '-', true
	case first >= 0:
		return text[first], true
	case padding.MatchString(text):
		return '\t', true
	}
	return ' ', len(cutTags(text)) > 1 && !section.MatchString(text)
}

func isColonSeries(l line) bool {
	left, right, ok := strings.Cut(l.text, ":")
	return ok && !cellEnd.MatchString(left) && isSeries(right)
}

// bare drops a line's bullet, and what it has in round brackets.
func bare(text string) string {
	return bullet.ReplaceAllString(inBrackets.ReplaceAllString(text, ""), "")
}

// isTag reports whether a cell says something about a word, and is not one to learn.
func isTag(cell string) bool { return isNumber(cell) || isAnswer(cell) || label.MatchString(cell) }

// cutTags divides "give up B1 no" before each of the tags at its end. Most verdicts are
// no tags here, since they end phrases too: "machine learning", "brand new".
func cutTags(text string) []string {
	fields := strings.Fields(text)
	n := len(fields)
	endsLine := func(field string) bool {
		return isTag(field) && !isVerdict(field) || isName(field, []string{"known", "unknown"})
	}
	for n > 1 && (endsLine(fields[n-1]) || isName(fields[0], []string{"word", "words"})) {
		n--
	}
	return append([]string{strings.Join(fields[:n], " ")}, fields[n:]...)
}
