package gold

import (
	"fmt"
	"io"
	"slices"
)

// ReadLabels reads predictions for Labelled rows: a line each, 0 or 1, then an
// optional score. It reports whether each row's word was called complex.
func ReadLabels(r io.Reader, name string, rows []Row) ([]bool, error) {
	records, err := readRecords(r, name, startsWithLabel)
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, isEmpty)
	// Lines of words above a full set of predictions are a title or a header.
	if extra := len(records) - len(rows); extra > 0 && !slices.ContainsFunc(records[:extra], startsWithLabel) {
		records = records[extra:]
	}
	labels := make([]bool, len(records))
	for i, rec := range records {
		var ok bool
		labels[i], ok = parseLabel(rec.cell(0))
		switch {
		case !ok:
			return nil, fmt.Errorf("%s:%d: column 1 is %.40q, but the gold file has labels, so a prediction must be 0 or 1", name, rec.line, rec.cell(0))
		case len(rec.cells) > 2 || len(rec.cells) == 2 && !isNumber(rec.cell(1)):
			return nil, fmt.Errorf("%s:%d: only a score, a number, may follow the 0 or 1", name, rec.line)
		}
	}
	if len(labels) != len(rows) {
		return nil, countError(name, len(labels), len(rows))
	}
	return labels, nil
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
