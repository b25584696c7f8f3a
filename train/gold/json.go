package gold

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/lexmill/lexmill/internal/table"
)

// isJSON reports whether the first line with any text is JSON, or sets out to be.
func isJSON(rows []table.Row) bool {
	for _, row := range rows {
		if line := strings.TrimSpace(row.Text); line != "" {
			return line == "{" || line == "[" || strings.HasPrefix(line, `{"`) || strings.ContainsAny(line[:1], "{[") && json.Valid([]byte(line))
		}
	}
	return false
}

// fieldRoles remembers the role of each name, since every line repeats them.
type fieldRoles map[string]role

func (known fieldRoles) of(name string) role {
	r, ok := known[name]
	if !ok {
		r = roleOf(name)
		known[name] = r
	}
	return r
}

var errNotJSONLines = errors.New("not a whole JSON object: the file began as JSON, which must have one object on each line")

// record returns a JSON line as an arranged record. Fields of no known name are passed
// over. A bare list is one of answers.
func (known fieldRoles) record(line string, s side) (record, error) {
	if strings.TrimSpace(line) == "" {
		return record{}, nil
	}
	if !json.Valid([]byte(line)) {
		return record{}, errNotJSONLines
	}
	rec := record{Row: table.Row{Cells: make([]string, answerRole)}, origins: make([]string, answerRole)}
	for i, name := range []string{"sentence", "word", "index", "start", "score"} {
		rec.origins[i] = fmt.Sprintf("the field %q", name)
	}
	var err error
	add := func(r role, origin string, value gjson.Result) {
		var texts []string
		for _, item := range value.Array() { // of one, unless the value is a list
			if item.IsObject() { // as simplify writes an alternative
				item = item.Get("text")
			}
			if !item.Exists() || item.Type == gjson.JSON {
				err = fmt.Errorf("%s holds %.40q, where text, numbers or a list of them are needed", origin, value.Raw)
			}
			texts = append(texts, strings.TrimSpace(strings.Map(blankBreak, item.String())))
		}
		switch text := strings.Join(texts, " "); {
		case r >= answerRole:
			rec.Cells, rec.origins = append(rec.Cells, texts...), append(rec.origins, slices.Repeat([]string{origin}, len(texts))...)
		case rec.Cells[r] == "" || r == wordRole && !arranged.mentions(rec):
			rec.Cells[r], rec.origins[r] = text, origin
		}
	}
	switch value := gjson.Parse(line); {
	case value.IsObject():
		var roles []role
		for name := range value.Keys() {
			roles = append(roles, known.of(name.Str))
		}
		takes := s.taker(roles)
		value.ForEach(func(name, value gjson.Result) bool {
			if r := known.of(name.Str); takes(r) || r < answerRole && (r == sentenceRole || !value.IsArray()) {
				add(r, fmt.Sprintf("the field %.40q", name.Str), value)
			}
			return err == nil
		})
	case value.IsArray() && !value.Get("0").IsObject():
		add(answerRole, "the list", value)
	default:
		err = errNotJSONLines
	}
	rec.Cells = table.TrimEnd(rec.Cells)
	return rec, err
}

// blankBreak keeps out of a cell what would end one in the output.
func blankBreak(r rune) rune {
	if r < ' ' {
		return ' '
	}
	return r
}
