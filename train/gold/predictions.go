package gold

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
)

// Verdicts are a system's answers about the complexity of each row's word. Either
// slice may be nil, if it gave none.
type Verdicts struct {
	Labels []bool    // whether it is complex
	Scores []float64 // rising with complexity
}

// ReadVerdicts reads predictions for a set about complexity: a line for each row,
// 0 or 1, then an optional score. For a Rated set, the score alone will do. A header
// or JSON may name them otherwise, and give each line's sentence and word.
func ReadVerdicts(r io.Reader, name string, set *Set) (Verdicts, error) {
	fits, isAnswer := startsWithLabel, startsWithLabel
	if set.Kind == Rated {
		// "0,25" is one score, and not a label and a score of 25.
		fits = func(rec record) bool { return startsWithLabel(rec) && strings.ContainsAny(rec.Cell(1), ".,") }
		isAnswer = func(rec record) bool { return startsWithLabel(rec) || isNumber(rec.Cell(0)) }
	}
	records, err := system.readRecords(r, name, func(rec record) bool { return fits(rec) || headsVerdicts(rec) })
	if err != nil {
		return Verdicts{}, err
	}
	records = slices.DeleteFunc(records, isEmpty)
	if i := slices.IndexFunc(records, func(rec record) bool { return len(rec.Cells) > 1 }); i >= 0 && headsVerdicts(records[i]) {
		records = arrangeVerdicts(records[i], records[i+1:])
	}
	if slices.ContainsFunc(records, isArranged) {
		if records, err = match(records, set.Rows, name); err == nil {
			err = bareVerdicts(records, name)
		}
		if err != nil {
			return Verdicts{}, err
		}
	}
	// Lines of words above a full set of predictions are a title or a header.
	if extra := len(records) - len(set.Rows); extra > 0 && !slices.ContainsFunc(records[:extra], isAnswer) {
		records = records[extra:]
	}
	columns := table.Commonest(records, func(rec record) int { return len(rec.Cells) })
	var v Verdicts
	for _, rec := range records {
		if set.Kind == Rated && columns == 1 {
			err = v.addScore(rec)
		} else {
			err = v.addLabel(rec, columns > 1)
		}
		if err != nil {
			return Verdicts{}, fmt.Errorf("%s:%d: %w", name, rec.Line, err)
		}
	}
	if len(records) != len(set.Rows) {
		return Verdicts{}, countError(name, len(records), len(set.Rows))
	}
	return v, nil
}

// headsVerdicts reports whether a record names a column of labels or of scores.
func headsVerdicts(rec record) bool {
	return !isArranged(rec) && !slices.ContainsFunc(rec.Cells, isNumber) && slices.ContainsFunc(rec.Cells, func(name string) bool {
		r := roleOf(name)
		return r == ratingRole || r == answerRole || r == predictionRole
	})
}

// arrangeVerdicts arranges rows that need have no sentence or word.
func arrangeVerdicts(header record, rows []record) []record {
	pair, ok := bestPair(header, rows)
	if !ok {
		pair = layout{sentence: absent, word: slices.IndexFunc(header.Cells, func(name string) bool { return roleOf(name) == wordRole })}
	}
	columns := system.columnsOf(header, pair, rows)
	// After a label, a column of no known name is its score.
	if answers := columns[answerRole:]; len(answers) == 2 && columns[ratingRole] == absent && roleOf(header.Cell(answers[1])) == unknownRole {
		columns[ratingRole], columns = answers[1], columns[:answerRole+1]
	}
	return arrange(rows, columns)
}

// bareVerdicts leaves arranged records only their labels and scores.
func bareVerdicts(records []record, name string) error {
	for i, rec := range records {
		labels := rec.From(arranged.answers)
		if len(labels) > 1 {
			return fmt.Errorf("%s:%d: %s and %s could each be the prediction; keep one", name, rec.Line, rec.column(arranged.answers), rec.column(len(rec.Cells)-1))
		}
		records[i].Cells = table.TrimEnd(append(slices.Clone(labels), rec.Cell(int(ratingRole))))
		if len(labels) == 1 {
			records[i].origins = []string{rec.column(arranged.answers)}
		} else {
			records[i].origins = []string{rec.column(int(ratingRole))}
		}
	}
	return nil
}

func (v *Verdicts) addScore(rec record) error {
	score, ok := table.Number(rec.Cell(0))
	switch {
	case !ok || len(rec.Cells) > 1:
		return errors.New("the gold file has ratings, so every prediction must be a score, or every one a 0 or 1 and a score")
	case score > 1 && strings.Contains(rec.Cell(0), ","):
		return fmt.Errorf("%.40q may be one number or two: use a decimal point, and a tab after any label", rec.Cell(0))
	}
	v.Scores = append(v.Scores, score)
	return nil
}

func (v *Verdicts) addLabel(rec record, scored bool) error {
	hard, hasLabel := parseLabel(rec.Cell(0))
	score, hasScore := table.Number(rec.Cell(1))
	switch {
	case !hasLabel:
		return fmt.Errorf("%s is %.40q, but the gold file is about complexity, so a prediction needs a label, 0 or 1, before any score", rec.column(0), rec.Cell(0))
	case len(rec.Cells) > 2 || len(rec.Cells) == 2 && !hasScore:
		return errors.New("only a score, a number, may follow the 0 or 1")
	case hasScore != scored:
		return errors.New("some lines have a score and some do not")
	case scored:
		v.Scores = append(v.Scores, score)
	}
	v.Labels = append(v.Labels, hard)
	return nil
}

func startsWithLabel(rec record) bool { return isLabel(rec.Cell(0)) }

// ReadLists reads predictions for Ranked or Answered rows: a line each,
// substitutes best first. An empty line is a row without any, unless there are
// lines enough without it. Lines that begin with their sentence and word, as those of
// TSAR-2022 do, may be in any order.
func ReadLists(r io.Reader, name string, rows []Row) ([][]string, error) {
	records, err := system.readRecords(r, name, func(rec record) bool { return !strings.HasPrefix(rec.Cell(0), "['") }) // as Python prints a list
	if err != nil {
		return nil, err
	}
	sentences := map[string]bool{}
	for _, row := range rows {
		sentences[outline(row.Sentence)] = true
	}
	filled, first := slices.DeleteFunc(slices.Clone(records), isEmpty), 0
	switch named := arrangeLists(filled, sentences); {
	case named != nil:
		if records, err = match(named, rows, name); err != nil {
			return nil, err
		}
		first = arranged.answers
	case len(filled) == len(rows):
		records = filled
	}
	// Empty lines at the end are spare only if none at the start could be.
	for len(records) > len(rows) && isEmpty(records[len(records)-1]) && !isEmpty(records[0]) {
		records = records[:len(records)-1]
	}
	if len(records) != len(rows) {
		return nil, countError(name, len(records), len(rows))
	}
	labels := table.Commonest(records, func(rec record) bool { return isLabel(rec.Cell(first)) })
	lists := make([][]string, len(records))
	for i, rec := range records {
		switch list := rec.From(first); {
		case labels && isLabel(rec.Cell(first)):
			return nil, fmt.Errorf("%s:%d: a label, but the gold file has substitutes, so a prediction must list some", name, rec.Line)
		case slices.ContainsFunc(list, isRanked):
			return nil, fmt.Errorf("%s:%d: a prediction must list substitutes best first, without ranks", name, rec.Line)
		case slices.ContainsFunc(list, func(cell string) bool { return strings.Contains(cell, " ") && sentences[outline(cell)] }):
			return nil, fmt.Errorf("%s:%d: a sentence is among the substitutes: every line must begin with its sentence and word, or none, unless a header names the columns", name, rec.Line)
		default:
			lists[i] = slices.DeleteFunc(slices.Clone(spread(rec, first).From(first)), func(cell string) bool { return cell == "" })
		}
	}
	return lists, nil
}

// arrangeLists returns the records arranged, or nil if they are bare lists. sentences
// are the outlines of the gold ones.
func arrangeLists(records []record, sentences map[string]bool) []record {
	const phrase = 4                                        // words, at most, in a substitute
	headless, _ := system.behead(slices.Clone(records), "") // bare lists may look like headers that disagree
	hasSentence := func(rec record) bool {
		return sentenceFirst.mentions(rec) && (sentences[outline(rec.Cell(0))] || len(fields(rec.Cell(0))) > phrase)
	}
	switch {
	case slices.ContainsFunc(records, isArranged):
		return records
	case !table.Commonest(headless, hasSentence):
		return nil
	case isArranged(headless[0]):
		return headless
	}
	header := record{Row: table.Row{Cells: []string{"sentence", "word"}}}
	if table.Commonest(headless, func(rec record) bool { return isNumber(rec.Cell(2)) }) {
		header.Cells = append(header.Cells, "index")
	}
	return arrange(headless, system.columnsOf(header, sentenceFirst, headless))
}

func countError(name string, predictions, rows int) error {
	return fmt.Errorf("%s: %d predictions for %d gold rows: there must be one line for each row, in order", name, predictions, rows)
}
