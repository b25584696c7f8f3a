package table

// "1,234" is a thousand or so in London and one or so in Berlin. A column is in
// one style throughout, so a single cell that only one style can read, such as
// "1,5" or "1,234,567", settles all the others.

import (
	"cmp"
	"math"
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

// Number reads a finite number from a cell on its own. With no column to settle its style,
// a comma or a point is decimal, and there are no marks between thousands.
func Number(cell string) (float64, bool) {
	if cell == "" || !strings.ContainsAny(cell[:1], "0123456789+-.") {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return x, err == nil && !math.IsInf(x, 0)
}

// IsNumber reports whether a cell is a number in any style, or the "1)" of a numbered list.
func IsNumber(cell string) bool {
	cell = strings.TrimSuffix(cell, ")")
	_, point := parseNumber(cell, ".")
	_, comma := parseNumber(cell, ",")
	return point || comma
}

// StartsWithDigit reports whether a cell is meant for a number, even if it is a faulty one.
func StartsWithDigit(cell string) bool { return strings.IndexFunc(cell, unicode.IsDigit) == 0 }

// Numbers returns a column's values, with NaN for those that are missing. areCounts says
// that they should be whole, and otherwise they are taken to be small, as ratings are.
func (t *Table) Numbers(column int, areCounts bool) ([]float64, error) {
	decimal, err := t.decimalMark(column, areCounts)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(t.Rows))
	for i, r := range t.Rows {
		var ok bool
		if values[i], ok = parseNumber(r.Cell(column), decimal); !ok {
			values[i] = math.NaN()
		}
	}
	return values, nil
}

// decimalMark checks a column's cells, and returns the mark that reads them all.
func (t *Table) decimalMark(column int, areCounts bool) (string, error) {
	var (
		decimal          string
		settled, doubted Row    // the first cell that only one style reads, and the first that they read differently
		largestPlain     = -1.0 // of the numbers that they read alike
	)
	for _, r := range t.Rows {
		cell := r.Cell(column)
		x, point := parseNumber(cell, ".")
		y, comma := parseNumber(cell, ",")
		mark := ","
		if point {
			mark = "."
		}
		switch {
		case IsMissing(cell):
		case !point && !comma:
			return "", t.Errorf(r.Line, "%.40q has %.40q where a number should be", r.Cell(t.Word), cell)
		case point != comma && decimal == "":
			decimal, settled = mark, r
		case point != comma && decimal != mark:
			return "", t.Errorf(r.Line, "%q, and %q on line %d, use points and commas in different ways", cell, settled.Cell(column), settled.Line)
		case point != comma:
		case x == y:
			largestPlain = max(largestPlain, math.Abs(x))
		case doubted.Cells == nil:
			doubted = r
		}
	}
	if decimal != "" || doubted.Cells == nil {
		return cmp.Or(decimal, "."), nil
	}
	// Every mark has three digits after it. Counts are whole and go down to plain
	// hundreds. Ratings are small, and semicolons go with decimal commas.
	mark, other := ",", "."
	if strings.Contains(doubted.Cell(column), ".") {
		mark, other = other, mark
	}
	switch {
	case areCounts && largestPlain >= 0 && largestPlain < 1000:
		return other, nil
	case !areCounts && largestPlain < 100 && (mark == "." || t.Separator == ';'):
		return mark, nil
	}
	return "", t.Errorf(doubted.Line, "the mark in %q may stand before decimals or between thousands: save the numbers with no thousands separator, and not with three decimals", doubted.Cell(column))
}
