package gold

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// maxCandidates bounds a row's substitutes; the published sets have 50 at most.
const maxCandidates = 1000

// A shape is what all rows of a gold file have in common.
type shape struct {
	kind   Kind
	labels int
	plain  bool // Ranked, but for the ranks
}

func (l layout) shapeOf(rec record) shape {
	rest := rec.cells[min(2, len(rec.cells)):]
	switch {
	case l == withOffsets:
		return shape{kind: Counted}
	case l == withCorpus:
		return shape{kind: Rated}
	case slices.ContainsFunc(rest, isRanked):
		return shape{kind: Ranked}
	case isNumber(rec.cell(2)) || isNumber(rec.cell(3)):
		return shape{kind: Labelled, labels: len(rest) - 1}
	}
	return shape{kind: Answered}
}

// shapeOfCandidates also knows an index with plain substitutes after it. A gold
// file may not have those, which could be labels such as "yes".
func (l layout) shapeOfCandidates(rec record) shape {
	s := l.shapeOf(rec)
	if _, isLabel := parseLabel(rec.cell(3)); s.kind == Labelled && !isLabel && !isNumber(rec.cell(3)) {
		return shape{kind: Ranked, plain: true}
	}
	return s
}

func (s shape) parse(rec record, loc *locator) (row Row, err error) {
	if row.Instance, err = loc.instance(rec, s.kind != Answered); err != nil {
		return Row{}, err
	}
	if len(rec.cells) > 3+maxCandidates {
		return Row{}, fmt.Errorf("more than the limit of %d labels or substitutes", maxCandidates)
	}
	switch s.kind {
	case Labelled:
		row.Labels, err = parseLabels(rec.cells[3:], s.labels)
	case Counted:
		row.Labels, err = parseCounts(rec)
	case Rated:
		row.Rating, err = parseRating(rec)
	case Ranked:
		if s.plain {
			row.Candidates, err = parseAnswers(rec.cells, 3)
		} else {
			row.Candidates, err = parseRanked(rec.cells[3:])
		}
	case Answered:
		row.Candidates, err = parseAnswers(rec.cells, 2)
	}
	return row, err
}

var errNoAnswers = errors.New("no labels or substitutes: a gold file needs them after the word and any index")

func parseLabels(cells []string, want int) ([]bool, error) {
	if len(cells) == 0 {
		return nil, errNoAnswers
	}
	labels := make([]bool, len(cells))
	for i, cell := range cells {
		var ok bool
		if labels[i], ok = parseLabel(cell); !ok {
			return nil, fmt.Errorf("column %d is %.40q, but after an index come labels, 0 or 1, or pairs such as 1:substitute", i+4, cell)
		}
	}
	if len(labels) != want {
		return nil, fmt.Errorf("the number of labels is %d, but %d in other rows", len(labels), want)
	}
	return labels, nil
}

// parseCounts reads the numbers of native and other annotators, the number of
// each who found the target complex, and the label and share that follow from them.
func parseCounts(rec record) ([]bool, error) {
	if len(rec.cells) <= 7 {
		return nil, errors.New("no labels: after the target, a gold file needs two counts of annotators and two of their votes")
	}
	var n [4]int
	for i := range n {
		var ok bool
		if n[i], ok = wholeNumber(rec.cell(5 + i)); !ok || n[i] > maxCandidates {
			return nil, fmt.Errorf("column %d is %.40q, but must be a number of annotators, up to %d", 6+i, rec.cell(5+i), maxCandidates)
		}
	}
	asked, votes := n[0]+n[1], n[2]+n[3]
	if asked == 0 || votes > asked {
		return nil, fmt.Errorf("columns 6 to 9 count %d votes from %d annotators", votes, asked)
	}
	if hard, ok := parseLabel(rec.cell(9)); len(rec.cells) > 9 && (!ok || hard != (votes > 0)) {
		return nil, fmt.Errorf("column 10 is %.40q after %d votes, but the label must be 1 if there are any, and otherwise 0", rec.cell(9), votes)
	}
	labels := make([]bool, asked)
	for i := range votes {
		labels[i] = true
	}
	return labels, nil
}

func parseRating(rec record) (float64, error) {
	x, ok := number(rec.cell(4))
	switch {
	case !ok || x < 0 || x > 1:
		return 0, fmt.Errorf("column 5 is %.40q, but a gold file needs the token's complexity there, from 0 to 1", rec.cell(4))
	case len(rec.cells) > 5 && isNumber(rec.cell(5)) && !strings.ContainsAny(rec.cell(4), ".,"):
		return 0, errors.New("columns 5 and 6 look like one number, split at its decimal comma")
	}
	return x, nil
}

func parseLabel(cell string) (hard, ok bool) {
	if n, ok := wholeNumber(cell); ok {
		return n == 1, n <= 1
	}
	hard = strings.EqualFold(cell, "true")
	return hard, hard || strings.EqualFold(cell, "false")
}

func parseRanked(cells []string) ([]Candidate, error) {
	var all []Candidate
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		c, ok := cutRank(cell)
		if !ok {
			return nil, fmt.Errorf("column %d is %.40q, but must be a pair such as 1:substitute", i+4, cell)
		}
		all = append(all, c)
	}
	return tidy(all)
}

func cutRank(cell string) (Candidate, bool) {
	number, text, _ := strings.Cut(cell, ":")
	rank, ok := wholeNumber(strings.TrimSpace(number))
	text = strings.TrimSpace(text)
	return Candidate{text, rank}, ok && text != ""
}

func isRanked(cell string) bool {
	_, ok := cutRank(cell)
	return ok
}

// parseAnswers ranks the substitutes in cells[first:] by the number of annotators
// who gave them.
func parseAnswers(cells []string, first int) ([]Candidate, error) {
	var all []Candidate
	votes := map[string]int{}
	for i, cell := range cells[first:] {
		// A later answer may well be a number: "12" for "dozen".
		if isRanked(cell) || i == 0 && isNumber(cell) || i == 1 && (cell == "0" || cell == "1") {
			return nil, fmt.Errorf("column %d is %.40q, but other rows have plain substitutes after the word", first+i+1, cell)
		}
		if cell != "" {
			all = append(all, Candidate{Text: cell})
			votes[Key(cell)]++
		}
	}
	for i, c := range all {
		all[i].Rank = -votes[Key(c.Text)]
	}
	return tidy(all)
}

// tidy sorts candidates, keeps each at its best rank, and numbers the ranks from
// 1 without gaps. Of two spellings, the lower-case one stays.
func tidy(all []Candidate) ([]Candidate, error) {
	if len(all) == 0 {
		return nil, errNoAnswers
	}
	slices.SortFunc(all, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(Key(a.Text), Key(b.Text)), cmp.Compare(b.Text, a.Text))
	})
	var kept []Candidate
	seen := map[string]bool{}
	rank, previous := 0, math.MinInt
	for _, c := range all {
		if len(c.Text) > maxWord {
			return nil, fmt.Errorf("the substitute %.40q is longer than the limit of %d bytes", c.Text, maxWord)
		}
		key := Key(c.Text)
		if seen[key] {
			continue
		}
		seen[key] = true
		if c.Rank != previous {
			rank, previous = rank+1, c.Rank
		}
		kept = append(kept, Candidate{c.Text, rank})
	}
	return kept, nil
}

// number reads a finite number, with a decimal point or comma.
func number(cell string) (float64, bool) {
	if cell == "" || !strings.ContainsAny(cell[:1], "0123456789+-.") {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return x, err == nil && !math.IsInf(x, 0)
}

func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok
}

// wholeNumber also accepts "3.0", as data frames write it.
func wholeNumber(cell string) (int, bool) {
	x, ok := number(cell)
	return int(x), ok && x >= 0 && x <= math.MaxInt32 && x == math.Trunc(x)
}
