package gold

// The cells after a row's word are its answers. Each row is first asked what shape they have,
// and then all are parsed as the commonest, so that a row of another kind is an error.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/internal/table"
)

// maxCandidates bounds a row's substitutes; the published sets have 50 at most.
const maxCandidates = 1000

// A shape is what all rows of a gold file have in common.
type shape struct {
	kind   Kind
	first  int // the column of the first answer
	labels int
	plain  bool // Ranked, but for the ranks
}

func (l layout) shapeOf(rec record) shape {
	switch {
	case l == arranged:
		return arrangedShape(rec)
	case l == withOffsets:
		return shape{kind: Counted, first: l.answers}
	case l == withCorpus:
		return shape{kind: Rated, first: l.answers}
	case slices.ContainsFunc(rec.From(2), isRanked):
		return shape{kind: Ranked, first: 3}
	case isNumber(rec.Cell(2)) || isNumber(rec.Cell(3)):
		return shape{kind: Labelled, first: 3, labels: len(rec.From(3))}
	}
	return shape{kind: Answered, first: 2}
}

func arrangedShape(rec record) shape {
	first := arranged.answers
	answers, rating := rec.From(first), rec.Cell(int(ratingRole))
	isCount := func(cell string) bool { return isNumber(cell) && !isLabel(cell) }
	switch lead := strings.ToLower(rec.Cell(first)); {
	case len(answers) == 0 && rating != "":
		return shape{kind: Rated, first: int(ratingRole)}
	case slices.ContainsFunc(answers, isRanked):
		return shape{kind: Ranked, first: first}
	case rec.Cell(int(startRole)) != "" && len(answers) >= 4 && slices.ContainsFunc(answers[:2], isCount):
		return shape{kind: Counted, first: first}
	case isNumber(lead) || isLabel(lead) || lead == "yes" || lead == "no":
		return shape{kind: Labelled, first: first, labels: len(answers)}
	}
	return shape{kind: Answered, first: first}
}

// shapeOfCandidates also knows an index with plain substitutes after it. A gold
// file without a header may not have those, which could be labels such as "yes".
func (l layout) shapeOfCandidates(rec record) shape {
	s := l.shapeOf(rec)
	if lead := rec.Cell(s.first); s.kind == Labelled && !isLabel(lead) && !isNumber(lead) {
		return shape{kind: Ranked, first: s.first, plain: true}
	}
	return s
}

// isBare reports whether a record has nothing after its instance.
func (l layout) isBare(rec record) bool {
	if l == arranged {
		return len(rec.Cells) <= int(ratingRole)
	}
	return len(rec.Cells) < 3 || len(rec.Cells) == 3 && isNumber(rec.Cell(2))
}

func (s shape) parse(rec record, loc *locator) (row Row, err error) {
	if row.Instance, err = loc.instance(rec, s.kind != Answered); err != nil {
		return Row{}, err
	}
	rec = spread(rec, s.first)
	if len(rec.From(s.first)) > maxCandidates {
		return Row{}, fmt.Errorf("more than the limit of %d labels or substitutes", maxCandidates)
	}
	switch {
	case s.kind == Labelled:
		row.Labels, err = parseLabels(rec, s.first, s.labels)
	case s.kind == Counted:
		row.Labels, err = parseCounts(rec, s.first)
	case s.kind == Rated:
		row.Rating, err = parseRating(rec, s.first)
	case s.kind == Ranked && !s.plain:
		row.Candidates, err = parseRanked(rec, s.first)
	default:
		row.Candidates, err = parseAnswers(rec, s.first)
	}
	return row, err
}

// listItem matches one of a list: its commas are those within a number, as in 1,000.
var listItem = table.Pattern(`(?:\d,\d{3}|[^,;|])+`)

// spread gives each substitute a cell, if the only one from first on is a list of
// them, as people type it or as Python prints it.
func spread(rec record, first int) record {
	list := rec.Cell(first)
	if len(rec.From(first)) != 1 || !strings.ContainsFunc(list, unicode.IsLetter) {
		return rec
	}
	quotes := ""
	if strings.HasPrefix(list, "[") && strings.HasSuffix(list, "]") {
		list, quotes = list[1:len(list)-1], `'"`
	}
	rec.Cells = slices.Clone(rec.Cells[:first])
	for _, item := range listItem().FindAllString(list, -1) {
		rec.Cells = append(rec.Cells, strings.TrimSpace(strings.Trim(strings.TrimSpace(item), quotes)))
	}
	return rec
}

var errNoAnswers = errors.New("no labels or substitutes: a gold file needs them after the word and any index")

func parseLabels(rec record, first, want int) ([]bool, error) {
	cells := rec.From(first)
	if len(cells) == 0 {
		return nil, errNoAnswers
	}
	labels := make([]bool, len(cells))
	for i, cell := range cells {
		var ok bool
		if labels[i], ok = parseLabel(cell); !ok {
			return nil, fmt.Errorf("%s is %.40q, but must be a label, 0 or 1, unless all are pairs such as 1:substitute", rec.column(first+i), cell)
		}
	}
	if len(labels) != want {
		return nil, fmt.Errorf("the number of labels is %d, but %d in other rows", len(labels), want)
	}
	return labels, nil
}

// parseCounts reads the numbers of native and other annotators, the number of
// each who found the target complex, and the label and share that follow from them.
func parseCounts(rec record, first int) ([]bool, error) {
	if len(rec.From(first)) < 3 {
		return nil, errors.New("no labels: after the target, a gold file needs two counts of annotators and two of their votes")
	}
	var n [4]int
	for i := range n {
		var ok bool
		if n[i], ok = wholeNumber(rec.Cell(first + i)); !ok || n[i] > maxCandidates {
			return nil, fmt.Errorf("%s is %.40q, but must be a number of annotators, up to %d", rec.column(first+i), rec.Cell(first+i), maxCandidates)
		}
	}
	asked, votes := n[0]+n[1], n[2]+n[3]
	if asked == 0 || votes > asked {
		return nil, fmt.Errorf("columns %s to %s count %d votes from %d annotators",
			strings.TrimPrefix(rec.column(first), "column "), strings.TrimPrefix(rec.column(first+3), "column "), votes, asked)
	}
	if hard, ok := parseLabel(rec.Cell(first + 4)); len(rec.Cells) > first+4 && (!ok || hard != (votes > 0)) {
		return nil, fmt.Errorf("%s is %.40q after %d votes, but the label must be 1 if there are any, and otherwise 0", rec.column(first+4), rec.Cell(first+4), votes)
	}
	labels := make([]bool, asked)
	for i := range votes {
		labels[i] = true
	}
	return labels, nil
}

func parseRating(rec record, at int) (float64, error) {
	x, ok := table.Number(rec.Cell(at))
	switch {
	case !ok || x < 0 || x > 1:
		return 0, fmt.Errorf("%s is %.40q, but a gold file needs the token's complexity there, from 0 to 1", rec.column(at), rec.Cell(at))
	case isNumber(rec.Cell(at+1)) && !strings.ContainsAny(rec.Cell(at), ".,"):
		return 0, fmt.Errorf("columns %d and %d look like one number, split at its decimal comma", at+1, at+2)
	}
	return x, nil
}

func isLabel(cell string) bool {
	_, ok := parseLabel(cell)
	return ok
}

func parseLabel(cell string) (hard, ok bool) {
	if n, ok := wholeNumber(cell); ok {
		return n == 1, n <= 1
	}
	hard = strings.EqualFold(cell, "true")
	return hard, hard || strings.EqualFold(cell, "false")
}

func parseRanked(rec record, first int) ([]Candidate, error) {
	var all []Candidate
	for i, cell := range rec.From(first) {
		if cell == "" {
			continue
		}
		c, ok := cutRank(cell)
		if !ok {
			return nil, fmt.Errorf("%s is %.40q, but must be a pair such as 1:substitute", rec.column(first+i), cell)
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

// parseAnswers ranks the substitutes from a column on by the number of annotators
// who gave them.
func parseAnswers(rec record, first int) ([]Candidate, error) {
	var all []Candidate
	votes := map[string]int{}
	for i, cell := range rec.From(first) {
		// A later answer may well be a number: "12" for "dozen".
		if isRanked(cell) || i == 0 && isNumber(cell) || i == 1 && (cell == "0" || cell == "1") {
			return nil, fmt.Errorf("%s is %.40q, but other rows have plain substitutes after the word", rec.column(first+i), cell)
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

func isNumber(cell string) bool {
	_, ok := table.Number(cell)
	return ok
}

// wholeNumber also accepts "3.0", as data frames write it.
func wholeNumber(cell string) (int, bool) {
	x, ok := table.Number(cell)
	return int(x), ok && x >= 0 && x <= math.MaxInt32 && x == math.Trunc(x)
}
