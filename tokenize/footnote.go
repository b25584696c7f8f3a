package tokenize

import (
	"bytes"
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// A footnote's mark is no part of the prose: it would be counted as a word, cling
// to one, or hide the end of a sentence. It comes in three forms, and each has
// a look-alike that must stay: the index in items[2], the version in libc.so.6
// and the power in km². So a mark is taken only where those do not stand.

// appendFootnotes appends the footnote marks of src, in no order.
func appendFootnotes(marks []span, src []byte) []span {
	return appendRaised(appendBare(appendBracketed(marks, src), src), src)
}

// offsets iterates over the places of b in src.
func offsets(src []byte, b byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; ; i++ {
			n := bytes.IndexByte(src[i:], b)
			if i += n; n < 0 || !yield(i) {
				return
			}
		}
	}
}

// What stands in the brackets of a mark. A label shows itself anywhere, and a
// number or a letter only after punctuation.
var (
	noteLabel = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\^[\w-]+|(?i:note|footnote|fn|nb|n)\.?[\t\pZ](\d+|[a-z])|([a-z]+[\t\pZ])+needed)$`)
	})
	noteNumber = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([1-9]\d{0,2}([,–-][\t\pZ]?\d{1,3})*|[a-zA-Z]|[ivx]+|[*†‡]+|[a-z][a-z\t\pZ]+\?)$`)
	})
)

// appendBracketed appends marks such as [4], [5][6], [a] and [note 2].
func appendBracketed(marks []span, src []byte) []span {
	end := 0
	for i := range offsets(src, '[') {
		if i < end {
			continue
		}
		from := i
		if r, size := lastRune(src[:i]); classOf(r)&space != 0 {
			from -= size
		}
		before, _ := lastRune(src[:from])
		if classOf(before)&(space|lineBreak) != 0 {
			continue
		}
		afterStop := endsInStop(src[:from])
		punctuated := endsPhrase(src[:from]) && (afterStop || from == i)
		for end = i; ; punctuated = true {
			next := bracketEnd(src, end, punctuated)
			if next == 0 {
				break
			}
			end = next
		}
		c, _ := classAt(src, end)
		switch {
		case end == i, at(src, end) == '(': // a link
		case from < i && afterStop && !sentenceAt(src, end): // It is old. [4] shows why.
		case c&wordChar == 0 || c&upper != 0 && afterStop && isASCII(at(src, end-2), digit):
			marks = append(marks, span{from, end})
		}
	}
	return marks
}

// bracketEnd returns the end of the one mark in brackets at i, or 0.
func bracketEnd(src []byte, i int, punctuated bool) int {
	const longest = 32
	if at(src, i) != '[' {
		return 0
	}
	inside, _, closed := bytes.Cut(src[i+1:min(i+longest, len(src))], []byte("]"))
	if isMark := closed && (punctuated && noteNumber().Match(inside) || noteLabel().Match(inside)); !isMark {
		return 0
	}
	end := i + len("[]") + len(inside)
	if at(src, end) == ':' { // the page, in [4]:23
		return max(end, numbersEnd(src, end+1))
	}
	return end
}

// appendBare appends the numbers that follow a full stop where a sentence ends,
// as in "It moved south.3 Later".
func appendBare(marks []span, src []byte) []span {
	for dot := range offsets(src, '.') {
		from := dot + 1
		if b := at(src, from); b == ' ' || b == '\n' {
			continue
		}
		if c, size := classAt(src, from); c&closer != 0 {
			from += size
		}
		end := numbersEnd(src, from)
		if end == 0 {
			continue
		}
		before, _ := lastRune(src[:dot])
		word, alone := wordBefore(src, dot)
		switch {
		case string(word) == "al" && isASCII(at(src, dot-len(" al")), space) && !is(src, end, wordChar): // et al.
		case !sentenceAt(src, end) && !starterAt(src, end):
			continue
		case from > dot+1, isAny(before, `)%"”’`), string(word) == "etc":
		case isYear(src[max(0, dot-5):dot]) && starterAt(src, skip(src, end, space)): // in 1931.4 Later
		case !alone || !isOrdinary(word) || shapeOf(word) != plain && !shortWords[string(word)]:
			continue
		}
		marks = append(marks, span{from, end})
	}
	return marks
}

// numbersEnd returns the end of the notes' numbers at i, such as 3 or 12,14-16, or 0.
func numbersEnd(src []byte, i int) (end int) {
	for {
		n := 0
		for n <= 3 && isASCII(at(src, i+n), digit) {
			n++
		}
		if n == 0 || n > 3 || src[i] == '0' {
			return end
		}
		end = i + n
		r, size := utf8.DecodeRune(src[end:])
		if !isAny(r, ",-–") {
			return end
		}
		i = end + size
	}
}

// appendRaised appends the superscript numbers that are not powers.
func appendRaised(marks []span, src []byte) []span {
	for _, lead := range [...]byte{"¹"[0], "⁴"[0]} {
		for from := range offsets(src, lead) {
			if !raisedAt(src, from) {
				continue
			}
			// The first number of ¹,² stands for both.
			before, size := lastRune(src[:from])
			if isRaised(before) || isAny(before, raisedJoiners) && endsRaised(src[:from-size]) {
				continue
			}
			end := raisedEnd(src, from)
			c, _ := classAt(src, end)
			next, _ := utf8.DecodeRune(src[end:])
			afterStop := endsInStop(src[:from])
			if c&wordChar != 0 && (c&upper == 0 || !afterStop) || isAny(next, "⁺⁻") { // ¹⁴C and Ca²⁺
				continue
			}
			if endsPhrase(src[:from]) || takesNote(src, from, end) {
				marks = append(marks, span{from, end})
			}
		}
	}
	return marks
}

// takesNote reports whether the word that ends at from is one of prose, rather
// than a unit, a variable or a number that src[from:to] raises to a power.
func takesNote(src []byte, from, to int) bool {
	number := string(src[from:to])
	if at(src, from-1) == ')' { // as in (see below)¹, but not (a+b)²
		from--
	}
	word, _ := wordBefore(src, from)
	switch {
	case strings.HasPrefix(number, "⁰"):
		return false
	case len(word) == 0:
		return isYear(src[max(0, from-5):from])
	}
	return isOrdinary(word) && (number != "²" && number != "³" || !measures[string(word)])
}

// isYear reports whether text is a space and a number from 1100 to 2039.
func isYear(text []byte) bool {
	return len(text) == 5 && isASCII(text[0], space) && skip(text, 1, digit) == 5 && "1100" <= string(text[1:]) && string(text[1:]) < "2040"
}

// measures are squared or cubed, although they are spelt like words.
var measures = set(`in inch inches foot feet yard yards rod rods mile miles metre metres meter meters kilometre kilometres
	kilometer kilometers centimetre centimetres centimeter centimeters sec second min mol dam sin cos tan log chi`)

const raisedJoiners = ",˒⁻–-"

// raisedEnd returns the end of the superscript numbers at i, such as ¹² or ³,⁴.
func raisedEnd(src []byte, i int) int {
	for {
		r, size := utf8.DecodeRune(src[i:])
		if !isRaised(r) && (!isAny(r, raisedJoiners) || !raisedAt(src, i+size)) {
			return i
		}
		i += size
	}
}

func isRaised(r rune) bool {
	return r == '¹' || r == '²' || r == '³' || r == '⁰' || '⁴' <= r && r <= '⁹'
}

func raisedAt(src []byte, i int) bool {
	r, _ := utf8.DecodeRune(src[i:])
	return isRaised(r)
}

func endsRaised(text []byte) bool {
	r, _ := lastRune(text)
	return isRaised(r)
}

// endsPhrase reports whether text ends with a stop, a comma or the like, or a closing quote.
func endsPhrase(text []byte) bool {
	last, size := lastRune(text)
	if isAny(last, `"”’`) {
		before, _ := lastRune(text[:len(text)-size])
		return classOf(before)&(blank|lineBreak|opener) == 0 && !isAny(before, ":–—")
	}
	return isAny(last, ",;:") || endsInStop(text) && last != '…' && !bytes.HasSuffix(text, []byte(dots))
}

// endsInStop reports whether text ends with a stop, or with a stop and what closes it.
func endsInStop(text []byte) bool {
	for range 4 {
		r, size := lastRune(text)
		if c := classOf(r); c&closer == 0 && r != '_' && r != '*' {
			return c&terminal != 0
		}
		text = text[:len(text)-size]
	}
	return false
}

// sentenceAt reports whether the line ends at i, or a space and a capital follow.
func sentenceAt(src []byte, i int) bool {
	start := skip(src, i, blank)
	if is(src, start, lineBreak) {
		return true
	}
	for n := 0; n < 3 && (isAny(rune(at(src, start)), "_*") || is(src, start, opener)); n++ {
		_, size := classAt(src, start)
		start += size
	}
	return is(src, i, space) && is(src, start, upper)
}
