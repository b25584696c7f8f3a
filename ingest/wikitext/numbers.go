package wikitext

import (
	"bytes"
	"strconv"
)

// writeGrouped writes s with a true minus sign, and with commas between the
// thousands of each whole number in it. Other languages group in other ways, so
// there it is left alone.
func (c *call) writeGrouped(s []byte) {
	if at(s, 0) == '-' && isDigit(at(s, 1)) {
		c.print("−")
		s = s[1:]
	}
	for i := 0; i < len(s); {
		end := digits.skip(s, i)
		if end == i {
			c.out = append(c.out, s[i])
			i++
			continue
		}
		before := at(s, i-1)
		whole := c.english && before != '.' && before != ',' && before != '#' && !isLetter(before)
		for ; i < end; i++ {
			c.out = append(c.out, s[i])
			if left := end - i - 1; whole && left > 0 && left%3 == 0 {
				c.print(",")
			}
		}
	}
}

var digits = newByteSet("0123456789")

func groupedArg(c *call) { c.writeGrouped(c.arg(1)) }

// parseNumber reads a decimal number, which may have commas, a true minus sign
// and an exponent.
func parseNumber(s []byte) (float64, bool) {
	var buf [32]byte
	plain := buf[:0]
	if hasPrefix(s, "−") {
		plain, s = append(plain, '-'), s[len("−"):]
	}
	if len(s) >= len(buf) || !isDigit(at(s, len(s)-1)) && at(s, len(s)-1) != '.' {
		return 0, false
	}
	for i, b := range s {
		switch {
		case isDigit(b), b == '.', b == 'e' && i > 0, (b == '-' || b == '+') && (i == 0 || s[i-1] == 'e'):
			plain = append(plain, b)
		case b != ',':
			return 0, false
		}
	}
	x, err := strconv.ParseFloat(string(plain), 64)
	return x, err == nil
}

// fraction writes {{frac|4}}, {{frac|3|4}} or {{frac|2|3|4}}.
func fraction(c *call) {
	c.mark(markFraction)
	switch {
	case len(c.arg(3)) > 0:
		c.format("[{1} ]{2}/{3}")
	case len(c.arg(2)) > 0:
		c.format("{1}/{2}")
	default:
		c.format("[1/{1}]")
	}
}

// quantity writes {{val|number|uncertainty|e=exponent|u=unit}}.
func quantity(c *call) {
	c.format("{p}")
	if number := c.arg(1); len(number) > 4 {
		c.writeGrouped(number)
	} else {
		c.write(number)
	}
	switch {
	case len(c.arg(3)) > 0 || at(c.arg(2), 0) == '(':
		c.format("{2}{3}")
	default:
		c.format("[±{2}]")
	}
	if len(c.arg(1)) > 0 {
		c.format("[×10<sup>{e}</sup>]")
	} else {
		c.format("[10<sup>{e}</sup>]")
	}
	c.format("[ {u|ul}][/{up|upl}]{s}")
}

func ordinal(c *call) {
	c.write(c.arg(1))
	switch n := smallNumber(c.arg(1)); {
	case n < 0:
	case n%10 > 3 || n%100/10 == 1:
		c.print("th")
	default:
		c.print([]string{"th", "st", "nd", "rd"}[n%10])
	}
}

// gauge writes {{track gauge|1435mm}} as given, with spaces around its units.
func gauge(c *call) {
	text := c.arg(1)
	for i, b := range text {
		if before := at(text, i-1); isDigit(before) && isLetter(b) || isLetter(before) && isDigit(b) {
			c.print(" ")
		}
		c.out = append(c.out, b)
	}
}

// money returns the template for an amount after a currency's sign.
func money(sign string) template {
	return func(c *call) {
		if c.no("long") && sign[len(sign)-1] == '$' {
			c.print("$")
		} else {
			c.print(sign)
		}
		groupedArg(c)
	}
}

var currencySigns = byName(map[string]string{
	"USD, US": "US$", "GBP, UK": "£", "EUR, EU": "€", "JPY, CNY": "¥", "INR": "₹", "KRW": "₩", "AUD": "A$", "CAD": "CA$",
})

func currency(c *call) {
	code := c.get("code|2")
	if sign := currencySigns[string(code)]; sign != "" {
		c.print(sign)
	} else {
		c.format("[{code|2} ]")
	}
	c.writeGrouped(c.get("amount|1"))
}

// coordinates writes {{coord|54|46|N|11|01|E}} or {{coord|54.8|-11.0}}, unless
// it is shown only beside the page's title.
func coordinates(c *call) {
	if display := c.get("display"); len(display) > 0 && !bytes.Contains(display, []byte("inline")) {
		return
	}
	for half := 2; half <= 4; half++ {
		if !isOneOf(c.arg(half), "n", "s") {
			continue
		}
		for n := 1; n <= 2*half; n++ {
			c.write(c.arg(n))
			if n%half != 0 {
				c.print([]string{"°", "′", "″"}[n%half-1])
			} else if n == half {
				c.print(" ")
			}
		}
		return
	}
	for n, hemispheres := range [][2]string{{"°N ", "°S "}, {"°E", "°W"}} {
		degrees, negative := bytes.CutPrefix(c.arg(n+1), []byte("-"))
		c.write(degrees)
		if negative {
			c.print(hemispheres[1])
		} else {
			c.print(hemispheres[0])
		}
	}
}
