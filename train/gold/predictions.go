package gold

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Verdicts are a system's answers about the complexity of each row's word. Either
// slice may be nil, if it gave none.
type Verdicts struct {
	Labels []bool    // whether it is complex
	Scores []float64 // rising with complexity
}

// ReadVerdicts reads predictions for a set about complexity: a line for each row,
// 0 or 1, then an optional score. For a Rated set, the score alone will do.
func ReadVerdicts(r io.Reader, name string, set *Set) (Verdicts, error) {
	fits, isAnswer := startsWithLabel, startsWithLabel
	if set.Kind == Rated {
		// "0,25" is one score, and not a label and a score of 25.
		fits = func(rec record) bool { return startsWithLabel(rec) && strings.ContainsAny(rec.cell(1), ".,") }
		isAnswer = func(rec record) bool { return startsWithLabel(rec) || isNumber(rec.cell(0)) }
	}
	records, err := readRecords(r, name, fits)
	if err != nil {
		return Verdicts{}, err
	}
	records = slices.DeleteFunc(records, isEmpty)
	// Lines of words above a full set of predictions are a title or a header.
	if extra := len(records) - len(set.Rows); extra > 0 && !slices.ContainsFunc(records[:extra], isAnswer) {
		records = records[extra:]
	}
	columns := commonest(records, func(rec record) int { return len(rec.cells) })
	var v Verdicts
	for _, rec := range records {
		if set.Kind == Rated && columns == 1 {
			err = v.addScore(rec)
		} else {
			err = v.addLabel(rec, columns > 1)
		}
		if err != nil {
			return Verdicts{}, fmt.Errorf("%s:%d: %w", name, rec.line, err)
		}
	}
	if len(records) != len(set.Rows) {
		return Verdicts{}, countError(name, len(records), len(set.Rows))
	}
	return v, nil
}

func (v *Verdicts) addScore(rec record) error {
	score, ok := number(rec.cell(0))
	switch {
	case !ok || len(rec.cells) > 1:
		return errors.New("the gold file has ratings, so every prediction must be a score, or every one a 0 or 1 and a score")
	case score > 1 && strings.Contains(rec.cell(0), ","):
		return fmt.Errorf("%.40q may be one number or two: use a decimal point, and a tab after any label", rec.cell(0))
	}
	v.Scores = append(v.Scores, score)
	return nil
}

func (v *Verdicts) addLabel(rec record, scored bool) error {
	hard, isLabel := parseLabel(rec.cell(0))
	score, hasScore := number(rec.cell(1))
	switch {
	case !isLabel:
		return fmt.Errorf("column 1 is %.40q, but the gold file is about complexity, so a prediction must start with 0 or 1", rec.cell(0))
	case len(rec.cells) > 2 || len(rec.cells) == 2 && !hasScore:
		return errors.New("only a score, a number, may follow the 0 or 1")
	case hasScore != scored:
		return errors.New("some lines have a score and some do not")
	case scored:
		v.Scores = append(v.Scores, score)
	}
	v.Labels = append(v.Labels, hard)
	return nil
}

func startsWithLabel(rec record) bool {
	_, ok := parseLabel(rec.cell(0))
	return ok
}

// ReadLists reads predictions for Ranked or Answered rows: a line each,
// substitutes best first. An empty line is a row without any, unless there are
// lines enough without it.
func ReadLists(r io.Reader, name string, rows []Row) ([][]string, error) {
	records, err := readRecords(r, name, func(record) bool { return true })
	if err != nil {
		return nil, err
	}
	if filled := slices.DeleteFunc(slices.Clone(records), isEmpty); len(filled) == len(rows) {
		records = filled
	}
	// Empty lines at the end are spare only if none at the start could be.
	for len(records) > len(rows) && isEmpty(records[len(records)-1]) && !isEmpty(records[0]) {
		records = records[:len(records)-1]
	}
	if len(records) != len(rows) {
		return nil, countError(name, len(records), len(rows))
	}
	labels := commonest(records, func(rec record) bool { return rec.cell(0) == "0" || rec.cell(0) == "1" })
	lists := make([][]string, len(records))
	for i, rec := range records {
		switch {
		case labels && startsWithLabel(rec):
			return nil, fmt.Errorf("%s:%d: a label, but the gold file has substitutes, so a prediction must list some", name, rec.line)
		case slices.ContainsFunc(rec.cells, isRanked) || Key(rec.cell(0)) == Key(rows[i].Sentence) && len(rec.cells) > 1:
			return nil, fmt.Errorf("%s:%d: a prediction must list substitutes alone, without the sentence, word or ranks", name, rec.line)
		}
		lists[i] = slices.DeleteFunc(rec.cells, func(cell string) bool { return cell == "" })
	}
	return lists, nil
}

func countError(name string, predictions, rows int) error {
	return fmt.Errorf("%s: %d predictions for %d gold rows: there must be one line for each row, in order, and no header", name, predictions, rows)
}
