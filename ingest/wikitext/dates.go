package wikitext

import (
	"bytes"
	"time"
)

// A date has zeros for the parts that are not known.
type date struct{ year, month, day int }

// dateAt reads a year, month and day from the nth argument on, or from that one
// alone if it is written as 1931-03-09.
func (c *call) dateAt(n int) date {
	year, month, day := c.arg(n), c.arg(n+1), c.arg(n+2)
	if n == 1 {
		year, month, day = c.get("1|year"), c.get("2|month"), c.get("3|day")
	}
	if y, rest, iso := bytes.Cut(year, []byte("-")); iso && len(y) == 4 && len(rest) <= len("03-09") {
		year = y
		month, day, _ = bytes.Cut(rest, []byte("-"))
	}
	return date{max(0, smallNumber(year)), monthNumber(month), max(0, smallNumber(day))}
}

// monthNumber reads a month's number, name or abbreviation, and returns 0 for anything else.
func monthNumber(s []byte) int {
	n := smallNumber(s)
	for m := time.January; m <= time.December; m++ {
		if n == int(m) || len(s) >= 3 && bytes.EqualFold(s[:3], []byte(m.String()[:3])) {
			return int(m)
		}
	}
	return 0
}

// writeDate writes d, or the first argument as it stands if that was no date.
func (c *call) writeDate(d date, dayFirst bool) {
	switch {
	case d.year == 0:
		c.write(c.arg(1))
		return
	case d.month == 0 || !c.english:
	case d.day == 0:
		c.print(time.Month(d.month).String())
		c.print(" ")
	case dayFirst:
		c.printInt(d.day)
		c.print(" ")
		c.print(time.Month(d.month).String())
		c.print(" ")
	default:
		c.print(time.Month(d.month).String())
		c.print(" ")
		c.printInt(d.day)
		c.print(", ")
	}
	c.printInt(d.year)
}

// numericDate writes {{birth date|1931|3|9}} and its like. An age that depends
// on today's date is left out, so that a dump always gives the same prose.
func numericDate(c *call) { c.writeDate(c.dateAt(1), c.yes("df") || c.is("format", "dmy")) }

func deathDateAndAge(c *call) {
	numericDate(c)
	died, born := c.dateAt(1), c.dateAt(4)
	if died.day == 0 || born.day == 0 {
		return
	}
	age := died.year - born.year
	if died.month < born.month || died.month == born.month && died.day < born.day {
		age--
	}
	c.print(" (aged ")
	c.printInt(age)
	c.print(")")
}

// writtenDate writes {{date|1931-03-09|mdy}}.
func writtenDate(c *call) {
	d := c.dateAt(1)
	if d.year == 0 {
		d = dateInWords(c.arg(1))
	}
	if c.is("2", "iso", "none") {
		d = date{}
	}
	c.writeDate(d, !c.is("2", "mdy"))
}

// dateInWords reads "9 March 1931" or "March 9, 1931".
func dateInWords(s []byte) date {
	first, s, _ := bytes.Cut(s, []byte(" "))
	second, year, _ := bytes.Cut(s, []byte(" "))
	if !isDigit(at(first, 0)) {
		first, second = bytes.TrimSuffix(second, []byte(",")), first
	}
	if d := (date{smallNumber(year), monthNumber(second), smallNumber(first)}); min(d.year, d.month, d.day) > 0 {
		return d
	}
	return date{}
}

func asOf(c *call) {
	if alt := c.get("alt"); len(alt) > 0 {
		c.write(alt)
		return
	}
	if !c.yes("bare") {
		if c.yes("since") {
			c.print("Since ")
		} else {
			c.print("As of ")
		}
		if c.yes("lc") {
			c.out[0] = lower(c.out[0])
		}
	}
	c.format("[{pre} ]")
	c.writeDate(c.dateAt(1), !c.is("df", "us", "mdy"))
	c.format("{post}")
}

// era writes {{BCE|300}} and its like.
func era(c *call) {
	if isOneOf(c.name, "ad") {
		c.format("AD[ {1}]")
		return
	}
	c.format("[{1} ]")
	c.out = appendUpper(c.out, c.name)
}
