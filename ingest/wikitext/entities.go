package wikitext

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	longestEntity = len("&CounterClockwiseContourIntegral;")
	maxEntities   = 4096 // HTML names about half as many
)

// entity writes the character that the reference at s[i] names, or the "&" if it
// opens none. What it writes is never read as markup again.
func (r *renderer) entity(s []byte, i int) int {
	end := i + 1
	if at(s, end) == '#' {
		end++
	}
	for end < i+longestEntity && isAlnum(at(s, end)) {
		end++
	}
	var text string
	if at(s, end) == ';' {
		if s[i+1] != '#' {
			text = r.namedEntity(s[i : end+1])
		} else if c, ok := codePoint(s[i+2 : end]); ok {
			r.writeRune(c)
			return end + 1
		}
	}
	if text == "" {
		r.out = append(r.out, '&')
		return i + 1
	}
	for _, c := range text {
		r.writeRune(c)
	}
	return end + 1
}

// namedEntity returns the text of a reference such as "&eacute;", or "". The
// standard library has the table but allocates, so its answers are kept.
func (r *renderer) namedEntity(reference []byte) string {
	text, ok := r.entities[string(reference)]
	if ok {
		return text
	}
	name := string(reference)
	if text = html.UnescapeString(name); len(text) > 1 && strings.HasSuffix(text, ";") {
		text = "" // no name matched, or only the start of this one
	}
	if len(r.entities) < maxEntities {
		r.entities[name] = text
	}
	return text
}

// codePoint reads the digits of a numeric reference.
func codePoint(digits []byte) (c rune, ok bool) {
	base := rune(10)
	if lower(at(digits, 0)) == 'x' {
		base, digits = 16, digits[1:]
	}
	for _, b := range digits {
		digit := rune(strings.IndexByte("0123456789abcdef", lower(b)))
		if c = c*base + digit; digit < 0 || digit >= base || c > unicode.MaxRune {
			return 0, false
		}
	}
	if 0x80 <= c && c <= 0x9f { // meant as Windows-1252, which is how HTML reads it
		c = charmap.Windows1252.DecodeByte(byte(c))
	}
	return c, c > 0 && utf8.ValidRune(c)
}

// writeRune writes c, as a plain space if it is any kind of space, and not at all
// if it is invisible. The joiners stay, since they are part of some spellings.
func (r *renderer) writeRune(c rune) {
	switch {
	case unicode.IsSpace(c):
		r.space()
	case unicode.IsControl(c), c == '\u00ad', c == '\u200b', c == '\u200e', c == '\u200f', c == '\u2060', c == '\ufeff',
		'\u202a' <= c && c <= '\u202e':
	default:
		r.out = utf8.AppendRune(r.out, c)
	}
}
