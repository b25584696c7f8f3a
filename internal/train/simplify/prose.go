package simplify

// The tokeniser takes every line for prose, and ends a sentence with each. So it is
// shown a shadow of the text: a copy of the same length, in which code is blanked
// out and wrapped lines are joined. Offsets in one are offsets in the other.

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/internal/train/inflect"
)

var (
	fence     = regexp.MustCompile("^[ \t>]*(```+[^`]*$|~~~+)")
	codeStart = regexp.MustCompile(`(?i)<(pre|code|script|style|kbd|samp)\b[^<>]*>`)
	codeEnd   = regexp.MustCompile(`(?i)</(pre|code|script|style|kbd|samp)>`)
	codeSpan  = regexp.MustCompile("``[^`]+``|`[^` ][^`]*`|\\{\\{[^{}]*\\}\\}|\\$?\\{[^{} ]*\\}|\\]\\([^() ]*\\)")
	markup    = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
	codeLine  = regexp.MustCompile(`^\s*(\$ |>>> |#include|#!|[{}]|[\w.\[\]]+ *[-+:]?= *\S)|[{}]\s*$|\w\(.*\)[;:]\s*$| (==|!=|:=|&&|\|\|) `)
)

// A shader makes the shadow of a text, a few lines at a time.
type shader struct {
	fence  []byte // what opened the block of code that we are in, if any
	inHTML bool   // inside an element of code
}

func (sh *shader) shadow(text []byte) []byte {
	shadow := bytes.Clone(text)
	for i, c := range shadow {
		if c == '\r' && !bytes.HasPrefix(shadow[i+1:], []byte{'\n'}) {
			shadow[i] = '\n' // a return alone ends a line too
		}
	}
	var last []byte
	for line := range bytes.Lines(shadow) {
		sh.hideCode(bytes.TrimRight(line, "\r\n"))
		if next := bytes.TrimLeft(line, " \t"); len(next) > 0 {
			first, _ := utf8.DecodeRune(next)
			if maybe, surely := continues(last); surely && unicode.IsLetter(first) || maybe && unicode.IsLower(first) {
				fill(last[len(bytes.TrimRight(last, "\r\n")):], ' ')
			}
		}
		last = line
	}
	return shadow
}

// hideCode overwrites the code in a line. Code inside a sentence becomes a number,
// which is never replaced but still parts its neighbours.
func (sh *shader) hideCode(line []byte) {
	if m := fence.FindSubmatch(line); m != nil || sh.fence != nil {
		if sh.fence == nil {
			sh.fence = bytes.Clone(m[1][:len(m[1])-len(bytes.TrimLeft(m[1], "`~"))])
		} else if m != nil && bytes.HasPrefix(m[1], sh.fence) {
			sh.fence = nil
		}
		fill(line, ' ')
		return
	}
	if !sh.inHTML && !bytes.ContainsAny(line, "`<>{}]=($#&|") {
		return
	}
	for _, span := range codeSpan.FindAll(line, -1) {
		if span[0] == ']' { // the address of a link
			fill(span, ' ')
		} else {
			fill(span, '0')
		}
	}
	sh.hideElements(line)
	for _, tag := range markup.FindAll(line, -1) {
		fill(tag, ' ')
	}
	if len(line) <= longestCodeLine && codeLine.Match(line) {
		fill(line, ' ')
	}
}

// longestCodeLine keeps one formula from hiding a whole paragraph.
const longestCodeLine = 200

// hideElements overwrites HTML's elements of code, which may span lines.
func (sh *shader) hideElements(line []byte) {
	for {
		if !sh.inHTML {
			at := codeStart.FindIndex(line)
			if at == nil {
				return
			}
			line, sh.inHTML = line[at[0]:], true
		}
		at := codeEnd.FindIndex(line)
		if at == nil {
			fill(line, '0')
			return
		}
		fill(line[:at[1]], '0')
		line, sh.inHTML = line[at[1]:], false
	}
}

func fill(b []byte, c byte) {
	for i := range b {
		b[i] = c
	}
}

// continues reports whether a line's sentence may go on in the next line, as when
// text is wrapped at a margin, and whether it surely does, as after "a" or "of".
func continues(line []byte) (maybe, surely bool) {
	const narrowest = 30 // margin
	line = bytes.TrimSpace(line)
	last, _ := utf8.DecodeLastRune(line)
	switch word := string(line[bytes.LastIndexAny(line, " \t")+1:]); word {
	case "a", "an", "A", "An", "the", "The", "and", "or":
		return true, true
	default:
		surely = inflect.IsPreposition(word) || last == ','
	}
	return surely || len(line) >= narrowest && (unicode.IsLetter(last) || unicode.IsDigit(last)), surely
}

// standsAlone reports whether text[start:end] has only the punctuation of prose
// between it and the spaces on each side. A word in a path, an identifier or a
// formula has more, and so has one beside a byte that is not UTF-8.
func standsAlone(text []byte, start, end int) bool {
	const most = 16 // bytes of punctuation
	before := bytes.TrimRight(text[max(start-most, 0):start], `(["'“‘«*_`)
	if r, _ := utf8.DecodeLastRune(before); len(before) > 0 && !isGap(r) && (len(before) < 3 || !isDash(before[len(before)-2:]) || before[len(before)-3] <= ' ') {
		return false
	}
	after := text[end:min(end+most, len(text))]
	after = bytes.TrimLeft(after[len(suffix.Find(after)):], `.,;:!?)]"'”’»…*_`)
	r, _ := utf8.DecodeRune(after)
	return len(after) == 0 || isGap(r) || isDash(after)
}

// suffix matches a possessive or a footnote's mark.
var suffix = regexp.MustCompile(`^(['’]s|[.,;]?\[\d+\])?`)

func isGap(r rune) bool { return unicode.IsSpace(r) || r == '—' || r == '\uFEFF' }

func isDash(b []byte) bool { return bytes.HasPrefix(b, []byte("--")) }
