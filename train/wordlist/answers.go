package wordlist

import (
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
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
	unknownHeader = table.Pattern(`(?i)unknown|unfamiliar|(n['’]?t|not)[ _]know|\b(hard|difficult|new|to learn)\b`)
	knownHeader   = table.Pattern(`(?i)(\b|_)(know[ns]?|learn(ed|t)|mastered|familiar|easy|understood)\b`)
)

func isAnswer(cell string) bool {
	return table.IsName(cell, yeses...) || table.IsName(cell, noes...) || table.IsName(cell, crosses...) || isVerdict(cell)
}

func isVerdict(cell string) bool {
	return table.IsName(cell, knowns...) || table.IsName(cell, unknowns...)
}

// An answerColumn says of each row whether its word is known.
type answerColumn struct {
	index      int
	yesIsKnown bool
	crossIsNo  bool
	gives      map[bool]bool // whether any row is known, and whether any is not
}

func (c answerColumn) says(cell string) (known, ok bool) {
	if isVerdict(cell) {
		return table.IsName(cell, knowns...), true
	}
	yes := table.IsName(cell, yeses...) || table.IsName(cell, crosses...) && !c.crossIsNo
	return yes == c.yesIsKnown, isAnswer(cell)
}

// findAnswers finds the columns of answers. It refuses one whose yes could mean either.
func (sh *sheet) findAnswers(known bool) error {
	var unclear error
	for column := range sh.Width {
		name, cells := sh.Header.Cell(column), sh.filled(column)
		named := unknownHeader().MatchString(name) || knownHeader().MatchString(name)
		if column == sh.Word || len(cells) == 0 && !named || table.IsName(name, otherNames...) {
			continue
		}
		if !named && !sh.holdsAnswers(column) {
			if name != "" && table.Most(cells, table.IsNumber) || table.IsName(name, "status") {
				sh.Warnf(sh.Header.Line, "passed over the column %.40q; only yes and no, under known or unknown, say which words are known", name)
			}
			continue
		}
		c := answerColumn{index: column, yesIsKnown: !unknownHeader().MatchString(name), gives: map[bool]bool{}}
		if len(cells) == 0 { // a checklist with nothing ticked
			c.gives[c.yesIsKnown] = true
			sh.answers = append(sh.answers, c)
			continue
		}
		c.crossIsNo = slices.ContainsFunc(cells, func(cell string) bool { return table.IsName(cell, yeses...) })
		onlyYes := len(cells) == len(sh.Rows) && !slices.ContainsFunc(cells, func(cell string) bool { return !table.IsName(cell, yeses...) })
		bareCrosses := !c.crossIsNo && table.IsName(cells[0], crosses...)
		switch {
		case named, isVerdict(cells[0]):
		case onlyYes:
			continue
		case name != "":
			unclear = sh.Errorf(sh.Header.Line, "cannot tell what %q means in the column %.40q: name the column known or unknown, or remove it", cells[0], name)
			continue
		case !known || bareCrosses || len(sh.answers) > 0:
			return sh.Errorf(sh.Rows[0].Line, "cannot tell whether %q in column %d means that a word is known: add a header such as word,known or word,unknown", cells[0], column+1)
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
	counts := slices.ContainsFunc(cells, func(cell string) bool { return table.IsNumber(cell) && !isAnswer(cell) })
	return !counts && table.Most(cells, isAnswer) && (sh.Header.Cells != nil || 2*len(cells) > sh.divided || table.Most(cells, isMark))
}

func isMark(cell string) bool { return isAnswer(cell) && len([]rune(cell)) == 1 }

// checkBoxes refuses a list of which only some items are ticked.
func (s source) checkBoxes() error {
	first := ""
	for _, l := range s.Rows {
		if !strings.ContainsAny(l.Text, "["+boxes) {
			continue
		}
		if box := strings.ToLower(bullet().FindStringSubmatch(l.Text)[1]); first == "" {
			first = box
		} else if box != "" && box != first {
			return s.Errorf(l.Line, "only some boxes are ticked, which could mean known or unknown: keep only the lines that belong in this list")
		}
	}
	return nil
}
