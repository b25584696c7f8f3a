package heldout

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"
)

// appendWords appends a hash of each run of letters and digits, in lower case.
// Accented Latin letters are passed over, because published sets often lost or
// garbled them.
func appendWords(words []uint64, text string) []uint64 {
	var word uint64
	for i := 0; i < len(text); {
		r, size := rune(text[i]), 1
		switch {
		case 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9':
			r |= 0x20
		case r < utf8.RuneSelf:
			if r == '-' && isBracket(text[i:]) {
				size = len("-LRB-")
			}
			r = 0
		default:
			r, size = utf8.DecodeRuneInString(text[i:])
			if r == utf8.RuneError || unicode.In(r, unicode.Latin, unicode.Mn) {
				i += size
				continue
			}
			if r = unicode.ToLower(r); !unicode.IsLetter(r) {
				r = 0
			}
		}
		i += size
		if r != 0 {
			word = mix(word, uint64(r))
		} else if word != 0 {
			words, word = append(words, word), 0
		}
	}
	if word != 0 {
		words = append(words, word)
	}
	return words
}

// isBracket reports whether text begins with the Treebank's name for a bracket.
func isBracket(text string) bool {
	return len(text) >= 5 && strings.IndexByte("lr", text[1]|0x20) >= 0 &&
		strings.IndexByte("rsc", text[2]|0x20) >= 0 && strings.EqualFold(text[3:5], "b-")
}

func hashRun(words []uint64) (h uint64) {
	for _, word := range words {
		h = mix(h, word)
	}
	return h
}

func mix(h, x uint64) uint64 { return (bits.RotateLeft64(h, 27) ^ x) * 0x9e3779b97f4a7c15 }
