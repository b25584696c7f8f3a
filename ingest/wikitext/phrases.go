package wikitext

import (
	"bytes"
)

// The templates that write words by more than a pattern.

// spaced writes a space, or its text between spaces as in {{thinsp|a|b}}.
func spaced(c *call) {
	if c.count() > 1 && isOneOf(c.name, "thinsp", "thin space") {
		c.format("{1} {2}[ {3}][ {4}]")
		return
	}
	c.print("&#32;")
}

func sic(c *call) {
	c.format("{1}{2}")
	if !c.yes("hide") {
		c.print("&#32;&#91;sic&#93;")
	}
}

// symbol keeps a formula that is just a name, as in "the angle θ", and drops others.
func symbol(c *call) {
	if text := c.arg(1); !bytes.ContainsAny(text, " =+−/^_{(|<&") {
		c.write(text)
	}
}

// phonetic keeps a sound that a sentence discusses. With a language first, it is
// the pronunciation of a name, and dropped like the rest of those.
func phonetic(c *call) {
	if c.count() == 1 {
		c.write(c.arg(1))
	}
}

// glossed returns a template that writes the first of the given arguments, and
// the others in brackets after it.
func glossed(order ...int) template {
	return func(c *call) {
		written := 0
		for _, n := range order {
			if text := c.arg(n); len(text) > 0 {
				c.print([]string{"", " (", ", "}[min(written, 2)])
				c.write(text)
				written++
			}
		}
		if written > 1 {
			c.print(")")
		}
		c.format("[ {5}]")
	}
}

// interlanguageLink writes the English title. In the template's older form the
// language came first.
func interlanguageLink(c *call) {
	isLanguage := func(n int) bool { return commonPrefixes[string(c.arg(n))] == prefixLanguage }
	if isLanguage(1) && !isLanguage(2) {
		c.format("{lt|2|1}")
	} else {
		c.format("{lt|1}")
	}
}

// ship writes {{ship|prefix|name|number|style}}.
func ship(c *call) { writeShip(c, c.arg(1), 2) }

// prefixedShip writes {{USS|name|number|style}} and its like.
func prefixedShip(c *call) {
	c.scratch = appendUpper(c.scratch[:0], c.name)
	writeShip(c, c.scratch, 1)
}

func writeShip(c *call, prefix []byte, n int) {
	name, number, style := c.arg(n), c.arg(n+1), smallNumber(c.arg(n+2))
	if style == 1 {
		c.write(number)
		return
	}
	if len(prefix) > 0 && style != 2 && style != 3 {
		c.write(prefix)
		c.print(" ")
	}
	c.write(name)
	if len(number) > 0 && style != 2 && style != 6 {
		c.print(" (")
		c.write(number)
		c.print(")")
	}
}

// shipClass writes {{sclass|class|type|style}}.
func shipClass(c *call) {
	switch smallNumber(c.arg(3)) {
	case 4:
		c.format("{1} class")
	case 5:
		c.format("{1}")
	default:
		c.format("{1}-class {2}")
	}
}

// verse writes a book and its verses, but not the edition that may follow.
func verse(c *call) {
	if len(c.arg(1)) == 0 || smallNumber(c.arg(1)) > 0 {
		c.format("[{1} ]{2} {3}")
	} else {
		c.format("{1}[ {2}]")
	}
}

// authorYear returns a template for up to four authors and then a year.
func authorYear(beforeYear, afterYear string) template {
	return func(c *call) {
		authors := c.count() - 1
		for n := 1; n <= authors; n++ {
			if n > 1 && authors > 3 {
				c.print(" et al.")
				break
			}
			if n > 1 && n == authors {
				c.print(" & ")
			} else if n > 1 {
				c.print(", ")
			}
			c.write(c.arg(n))
		}
		c.print(beforeYear)
		c.write(c.arg(authors + 1))
		c.format("[, p. {p|page}][, pp. {pp|pages}][, {loc}]")
		c.print(afterYear)
	}
}

// identifier writes the template's name in capitals and then its number.
func identifier(c *call) {
	c.out = appendUpper(c.out, c.name)
	c.format("[ {1}]")
}

func appendUpper(dst, ascii []byte) []byte {
	for _, b := range ascii {
		if isLetter(b) {
			b &^= 0x20
		}
		dst = append(dst, b)
	}
	return dst
}

var accidentals = byName(map[string]string{"flat, b": "♭", "sharp, #": "♯", "natural, n": "♮"})

func accidental(c *call) {
	if c.is("1", "time") {
		c.format("{2}/{3}")
	}
	c.print(accidentals[string(c.arg(1))])
}
