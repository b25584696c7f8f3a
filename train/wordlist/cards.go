package wordlist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lexmill/lexmill/internal/table"
)

// ankiSetting is a line at the top of Anki's export of notes, such as "#deck column:3".
var ankiSetting = table.Pattern(`^#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):\s*(.*)`)

// ankiFronts returns the first field of each note, if the file is an export of Anki's.
func (s source) ankiFronts() (fronts []string, ok bool) {
	separator, notes := byte('\t'), s.Rows
	var notFields []string // the numbers of Anki's own columns
	for ; len(notes) > 0; notes = notes[1:] {
		m := ankiSetting().FindStringSubmatch(notes[0].Text)
		if m == nil {
			break
		}
		value := strings.ToLower(strings.TrimSpace(m[2]))
		if strings.HasSuffix(m[1], " column") {
			notFields = append(notFields, value)
		} else if i := slices.Index([]string{"comma", "semicolon", "pipe", "colon", ",", ";", "|", ":"}, value); i >= 0 && m[1] == "separator" {
			separator = ",;|:"[i%4]
		}
	}
	if len(notes) == len(s.Rows) {
		return nil, false
	}
	front := 0
	for front < maxWidth && slices.Contains(notFields, strconv.Itoa(front+1)) {
		front++
	}
	for _, l := range notes {
		fronts = append(fronts, table.Row{Cells: table.Split(l.Text, separator)}.Cell(front))
	}
	return fronts, true
}

// splitCards gives each card a line, if Quizlet put semicolons between them.
func (s source) splitCards() {
	only := s.Rows[0]
	cards := strings.Split(strings.TrimRight(only.Text, "; "), ";")
	if len(s.Rows) > 1 || !table.Most(cards, func(card string) bool { return strings.ContainsAny(card, "\t,") }) {
		return
	}
	s.Rows = nil
	for _, card := range cards {
		s.Rows = append(s.Rows, table.Row{Line: only.Line, Text: card})
	}
}
