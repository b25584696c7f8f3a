package gold

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
)

// match returns the arranged record that answers each row. Records that give their
// sentence may be in any order; the others must be in the rows'.
func match(records []record, rows []Row, name string) ([]record, error) {
	if table.Commonest(records, func(rec record) bool { return rec.Cell(int(sentenceRole)) != "" }) {
		return matchBySentence(records, rows, name)
	}
	if len(records) != len(rows) {
		return nil, countError(name, len(records), len(rows))
	}
	for i, rec := range records {
		if word := rec.Cell(int(wordRole)); word != "" && outline(word) != outline(rows[i].Word()) {
			return nil, fmt.Errorf("%s:%d: the word is %.40q, but gold row %d is about %.40q: the lines must be in the rows' order", name, rec.Line, word, i+1, rows[i].Word())
		}
	}
	return records, nil
}

// matchBySentence pairs repeats of one word in one sentence by their places, if the
// records give those, and otherwise in turn. One record serves rows that are the same.
func matchBySentence(records []record, rows []Row, name string) ([]record, error) {
	type key struct{ sentence, word string }
	waiting := map[key][]int{}
	for i, row := range rows {
		k := key{outline(row.Sentence), outline(row.Word())}
		waiting[k] = append(waiting[k], i)
	}
	matched, answered := make([]record, len(rows)), map[Instance]record{}
	loc := locator{layout: arranged}
	for _, rec := range records {
		sentence, word := rec.Cell(int(sentenceRole)), rec.Cell(int(wordRole))
		k := key{outline(sentence), outline(word)}
		queue, known := waiting[k]
		switch {
		case !known:
			return nil, fmt.Errorf("%s:%d: no gold row has the word %.40q in the sentence %.40q", name, rec.Line, word, sentence)
		case len(queue) == 0:
			return nil, fmt.Errorf("%s:%d: an earlier line has answered the word %.40q in the sentence %.40q", name, rec.Line, word, sentence)
		case len(queue) > 1 && rec.Cell(int(indexRole))+rec.Cell(int(startRole)) != "":
			in, err := loc.instance(rec, false)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, rec.Line, err)
			}
			at := max(0, slices.IndexFunc(queue, func(i int) bool { return rows[i].Start == in.Start }))
			queue[0], queue[at] = queue[at], queue[0]
		}
		matched[queue[0]], answered[rows[queue[0]].Instance], waiting[k] = rec, rec, queue[1:]
	}
	for i, row := range rows {
		if !isArranged(matched[i]) {
			matched[i] = answered[row.Instance]
		}
		if !isArranged(matched[i]) {
			return nil, fmt.Errorf("%s: no line answers gold row %d, the word %.40q in %.40q: every row needs one, even if it has no substitutes", name, i+1, row.Word(), row.Sentence)
		}
	}
	return matched, nil
}

// outline is text without what saving or tokenising it may change.
func outline(text string) string {
	return strings.ReplaceAll(Key(strings.Join(strings.Fields(text), "")), `"`, "")
}
