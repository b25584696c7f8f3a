package tokenize

import (
	"bytes"
	"math"
	"unicode"
)

// appendEmphasis appends the underscores that emphasise a word or a phrase, as in
// _very_ and __not at all__. They come in pairs on one line, outside the words,
// which sets them apart from those of snake_case, _private and a blank to fill in.
func appendEmphasis(marks []span, src []byte) []span {
	var open [4]span // by the number of underscores
	for i := 0; ; {
		n := bytes.IndexByte(src[i:], '_')
		if n < 0 {
			return marks
		}
		if bytes.IndexByte(src[i:i+n], '\n') >= 0 {
			clear(open[:])
		}
		mark := span{i + n, i + n + run(src, i+n, '_', math.MaxInt)}
		i = mark.to
		switch size := mark.to - mark.from; {
		case size >= len(open):
		case opensEmphasis(src, mark):
			open[size] = mark
		case open[size].to > 0 && closesEmphasis(src, mark):
			if size != 2 || !isSpecialName(src[open[size].to:mark.from]) {
				marks = append(marks, open[size], mark)
			}
			open[size] = span{}
		}
	}
}

func opensEmphasis(src []byte, mark span) bool {
	before, _ := lastRune(src[:mark.from])
	if before == '`' || classOf(before)&(blank|lineBreak|opener|hyphen) == 0 && !isAny(before, "*–—") {
		return false
	}
	after, size := classAt(src, mark.to)
	if after&closer != 0 { // a straight quote, which opens in _"Yes"_ but not in "_Yes"_"
		after, _ = classAt(src, mark.to+size)
		return after&wordChar != 0 && classOf(before)&closer == 0
	}
	return after&(wordChar|opener) != 0 || isAny(rune(at(src, mark.to)), "*$")
}

func closesEmphasis(src []byte, mark span) bool {
	before, _ := lastRune(src[:mark.from])
	after, _ := classAt(src, mark.to)
	next := at(src, mark.to)
	isCode := isAny(rune(next), "(@/") || next == '.' && isASCII(at(src, mark.to+1), lower) // __init__.py
	return classOf(before)&(space|lineBreak) == 0 && after&wordChar == 0 && !isCode
}

// isSpecialName reports whether what stands between double underscores makes a
// name that a programming language reserves, such as __init__.
func isSpecialName(text []byte) bool {
	const longest = 32
	if len(text) > longest || bytes.ContainsFunc(text, unicode.IsSpace) {
		return false
	}
	return bytes.IndexByte(text, '_') >= 0 || specialNames[string(text)]
}

var specialNames = set(`init main name file doc dict class str repr len iter eq hash getattr setattr getitem
	setitem slots future version pycache proto attribute FILE LINE`)
