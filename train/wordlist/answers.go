package wordlist

import (
	"regexp"
	"slices"
	"strings"
)

// The cells of a column of answers. The last two say what they mean under any header.
var (
	yeses    = strings.Fields("yes y true t 1 1.0 + ✓ ✔ ✔️ ✅ ☑ √")
	noes     = strings.Fields("no n false f 0 0.0 ✗ ✘ ❌ ☐")
	crosses  = strings.Fields("x ×") // a tick, unless the column has other ticks
	knowns   = strings.Fields("known know learned learnt mastered")
	unknowns = []string{"unknown", "not known", "don't know", "learning", "new"}
)

// The headers of such a column, by what a yes in it means.
var (
	unknownHeader = regexp.MustCompile(`(?i)unknown|unfamiliar|(n['’]?t|not)[ _]know|\b(hard|difficult|new|to learn)\b`)
	knownHeader   = regexp.MustCompile(`(?i)(\b|_)(know[ns]?|learn(ed|t)|mastered|familiar|easy|understood)\b`)
)

func isAnswer(cell string) bool {
	return isName(cell, yeses) || isName(cell, noes) || isName(cell, crosses) || isVerdict(cell)
}

func isVerdict(cell string) bool { return isName(cell, knowns) || isName(cell, unknowns) }

// An answerColumn says of each row whether its word is known.
type answerColumn struct {
	index      int
	yesIsKnown bool
	crossIsNo  bool
	gives      map[bool]bool // whether any row is known, and whether any is not
}

func (c answerColumn) says(cell string) (known, ok bool) {
	if isVerdict(cell) {
		return isName(cell, knowns), true
	}
	yes := isName(cell, yeses) || isName(cell, crosses) && !c.crossIsNo
	return yes == c.yesIsKnown, isAnswer(cell)
}

// findAnswers finds the columns of answers. It refuses one whose yes could mean either.
func (sh *sheet) findAnswers(known bool) error {
	var unclear error
	for column := range sh.width {
		name, cells := sh.header.cell(column), sh.filled(column)
		named := unknownHeader.MatchString(name) || knownHeader.MatchString(name)
		if column == sh.word || len(cells) == 0 && !named || isName(name, otherNames) {
			continue
		}
		if !named && !sh.holdsAnswers(column) {
			if name != "" && most(cells, isNumber) || isName(name, []string{"status"}) {
				sh.warnf(sh.header.line, "passed over the column %.40q; only yes and no, under known or unknown, say which words are known", name)
			}
			continue
		}
		c := answerColumn{index: column, yesIsKnown: !unknownHeader.MatchString(name), gives: map[bool]bool{}}
		if len(cells) == 0 { // a checklist with nothing ticked
			c.gives[c.yesIsKnown] = true
			sh.answers = append(sh.answers, c)
			continue
		}
		c.crossIsNo = slices.ContainsFunc(cells, func(cell string) bool { return isName(cell, yeses) })
		onlyYes := len(cells) == len(sh.rows) && !slices.ContainsFunc(cells, func(cell string) bool { return !isName(cell, yeses) })
		bareCrosses := !c.crossIsNo && isName(cells[0], crosses)
		switch {
		case named, isVerdict(cells[0]):
		case onlyYes:
			continue
		case name != "":
			unclear = sh.errorf(sh.header.line, "cannot tell what %q means in the column %.40q: name the column known or unknown, or remove it", cells[0], name)
			continue
		case !known || bareCrosses || len(sh.answers) > 0:
			return sh.errorf(sh.rows[0].line, "cannot tell whether %q in column %d means that a word is known: add a header such as word,known or word,unknown", cells[0], column+1)
		}
		for _, cell := range cells {
			knows, _ := c.says(cell)
			c.gives[knows] = true
		}
		sh.answers = append(sh.answers, c)
	}
	if len(sh.answers) > 0 {
		return nil
	}
	return unclear
}

// holdsAnswers tells a column of them from one in which "no" is a word like the rest.
func (sh *sheet) holdsAnswers(column int) bool {
	cells := sh.filled(column)
	counts := slices.ContainsFunc(cells, func(cell string) bool { return isNumber(cell) && !isAnswer(cell) })
	return !counts && most(cells, isAnswer) && (sh.header.cells != nil || 2*len(cells) > sh.divided || most(cells, isMark))
}

func isMark(cell string) bool { return isAnswer(cell) && len([]rune(cell)) == 1 }

// checkBoxes refuses a list of which only some items are ticked.
func (s *source) checkBoxes() error {
	first := ""
	for _, l := range s.lines {
		if !strings.ContainsAny(l.text, "["+boxes) {
			continue
		}
		if box := strings.ToLower(bullet.FindStringSubmatch(l.text)[1]); first == "" {
			first = box
		} else if box != "" && box != first {
			return s.errorf(l.number, "only some boxes are ticked, which could mean known or unknown: keep only the lines that belong in this list")
		}
	}
	return nil
}

// most reports whether over half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return 2*n > len(items)
}
