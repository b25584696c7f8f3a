package wordlist

// "1,234" is a thousand or so in London and one or so in Berlin. A column is in
// one style throughout, so a single cell that only one style can read, such as
// "1,5" or "1,234,567", settles all the others.

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// groupMarks may stand between thousands in either style.
const groupMarks = " '’_\u00A0\u202F\u2009"

// parseNumber reads a number whose decimal mark is "." or ",".
func parseNumber(cell, decimal string) (float64, bool) {
	if n, err := strconv.ParseUint(cell, 10, 53); err == nil {
		return float64(n), true
	}
	cell = strings.Replace(cell, "−", "-", 1)
	digits := strings.TrimLeft(cell, "+-")
	sign := cell[:len(cell)-len(digits)]
	whole, fraction, _ := strings.Cut(digits, decimal)
	if i := strings.IndexAny(whole, "eE"); i >= 0 && fraction == "" {
		whole, fraction = whole[:i], whole[i:]
	}
	if i := strings.IndexAny(whole, ".,"+groupMarks); i >= 0 {
		groups := strings.Split(whole, string([]rune(whole[i:])[0]))
		for j, g := range groups {
			// India groups by two above the first thousand.
			if j == 0 && (g == "" || len(g) > 3 || g[0] == '0') || j > 0 && len(g) != 3 && (len(g) != 2 || j == len(groups)-1) {
				return 0, false
			}
		}
		whole = strings.Join(groups, "")
	}
	if strings.Trim(whole, "0123456789") != "" || strings.Trim(fraction, "0123456789eE+-") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(sign+whole+"."+fraction, 64)
	return x, err == nil
}

// isNumber also accepts the "1)" of a numbered list.
func isNumber(cell string) bool {
	cell = strings.TrimSuffix(cell, ")")
	_, point := parseNumber(cell, ".")
	_, comma := parseNumber(cell, ",")
	return point || comma
}

func startsWithDigit(cell string) bool { return strings.IndexFunc(cell, unicode.IsDigit) == 0 }

func isMissing(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"}, cell)
}

// numbers returns a column's values, with NaN for those that are missing.
func (t *table) numbers(column int, areCounts bool) ([]float64, error) {
	decimal, err := t.decimalMark(column, areCounts)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(t.rows))
	for i, r := range t.rows {
		var ok bool
		if values[i], ok = parseNumber(r.cell(column), decimal); !ok {
			values[i] = math.NaN()
		}
	}
	return values, nil
}

// decimalMark checks a column's cells, and returns the mark that reads them all.
func (t *table) decimalMark(column int, areCounts bool) (string, error) {
	var (
		decimal          string
		settled, doubted row    // the first cell that only one style reads, and the first that they read differently
		largestPlain     = -1.0 // of the numbers that they read alike
	)
	for _, r := range t.rows {
		cell := r.cell(column)
		x, point := parseNumber(cell, ".")
		y, comma := parseNumber(cell, ",")
		mark := ","
		if point {
			mark = "."
		}
		switch {
		case isMissing(cell):
		case !point && !comma:
			return "", t.errorf(r.line, "%.40q has %.40q where a number should be", r.cell(t.word), cell)
		case point != comma && decimal == "":
			decimal, settled = mark, r
		case point != comma && decimal != mark:
			return "", t.errorf(r.line, "%q, and %q on line %d, use points and commas in different ways", cell, settled.cell(column), settled.line)
		case point != comma:
		case x == y:
			largestPlain = max(largestPlain, math.Abs(x))
		case doubted.cells == nil:
			doubted = r
		}
	}
	if decimal != "" || doubted.cells == nil {
		return cmp.Or(decimal, "."), nil
	}
	// Every mark has three digits after it. Counts are whole and go down to plain
	// hundreds. Ratings are small, and semicolons go with decimal commas.
	mark, other := ",", "."
	if strings.Contains(doubted.cell(column), ".") {
		mark, other = other, mark
	}
	switch {
	case areCounts && largestPlain >= 0 && largestPlain < 1000:
		return other, nil
	case !areCounts && largestPlain < 100 && (mark == "." || t.separator == ';'):
		return mark, nil
	}
	return "", t.errorf(doubted.line, "the mark in %q may stand before decimals or between thousands: save the numbers with no thousands separator, and not with three decimals", doubted.cell(column))
}

// counts returns a column's values, which must all be whole numbers.
func (t *table) counts(column int) ([]uint64, error) {
	values, err := t.numbers(column, true)
	if err != nil {
		return nil, err
	}
	counts := make([]uint64, len(values))
	for i, x := range values {
		switch r := t.rows[i]; {
		case math.IsNaN(x):
			return nil, t.errorf(r.line, "%.40q has no count", r.cell(t.word))
		case x < 0 || x != math.Trunc(x):
			return nil, t.errorf(r.line, "%.40q is not a count; a list of rates or scores can be a lexicon", r.cell(column))
		case x >= 1<<53:
			return nil, t.errorf(r.line, "%.40q is more than the limit of 2^53 for a count", r.cell(column))
		}
		counts[i] = uint64(x)
	}
	return counts, nil
}
