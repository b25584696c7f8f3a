package wikitext

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// A byteSet is a set of bytes, laid out for the inner loops.
type byteSet [256]bool

func newByteSet(members string) *byteSet {
	var set byteSet
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

// next returns the index of the first member in s[i:], or len(s).
func (set *byteSet) next(s []byte, i int) int {
	for ; i < len(s); i++ {
		if set[s[i]] {
			break
		}
	}
	return i
}

// skip returns the index of the first byte in s[i:] that is no member, or len(s).
func (set *byteSet) skip(s []byte, i int) int {
	for i < len(s) && set[s[i]] {
		i++
	}
	return i
}

// indexFrom returns the index of the first b in s[i:], or len(s).
func indexFrom(s []byte, i int, b byte) int {
	if n := bytes.IndexByte(s[i:], b); n >= 0 {
		return i + n
	}
	return len(s)
}

// at returns s[i], or 0 beyond either end.
func at(s []byte, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

// runLength counts the bytes b with which s opens.
func runLength(s []byte, b byte) int {
	n := 0
	for n < len(s) && s[n] == b {
		n++
	}
	return n
}

func isSpace(b byte) bool  { return b == ' ' || b == '\n' || b == '\t' || b == '\r' }
func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }
func isAlnum(b byte) bool  { return isLetter(b) || isDigit(b) }

func lower(b byte) byte {
	if b-'A' < 26 {
		return b | 0x20
	}
	return b
}

func hasPrefix(s []byte, prefix string) bool {
	return len(s) >= len(prefix) && string(s[:len(prefix)]) == prefix
}

func hasSuffix(s []byte, suffix string) bool {
	return len(s) >= len(suffix) && string(s[len(s)-len(suffix):]) == suffix
}

// hasPrefixFold ignores the case of ASCII letters in s; prefix is in lower case.
func hasPrefixFold(s []byte, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if lower(s[i]) != prefix[i] {
			return false
		}
	}
	return true
}

// isOneOf reports whether s, in any case, is one of the lower-case words.
func isOneOf(s []byte, words ...string) bool {
	for _, word := range words {
		if len(s) == len(word) && hasPrefixFold(s, word) {
			return true
		}
	}
	return false
}

func trimLeft(s []byte) []byte {
	for len(s) > 0 && isSpace(s[0]) {
		s = s[1:]
	}
	return s
}

func trim(s []byte) []byte {
	for len(s) > 0 && isSpace(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return trimLeft(s)
}

// trimMarks trims white space and marks.
func trimMarks(s []byte) []byte {
	for len(s) > 0 && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	for len(s) > 0 && s[0] <= ' ' {
		s = s[1:]
	}
	return s
}

// appendKey appends the form in which names are looked up: in lower case and
// trimmed, with one space for each run of spaces and underscores, and no marks.
func appendKey(dst, name []byte) []byte {
	start, space := len(dst), false
	for i := 0; i < len(name); i++ {
		b := name[i]
		if b <= ' ' || b == '_' {
			space = space || b == '_' || isSpace(b)
			continue
		}
		if space && len(dst) > start {
			dst = append(dst, ' ')
		}
		space = false
		if b < utf8.RuneSelf {
			dst = append(dst, lower(b))
			continue
		}
		r, size := utf8.DecodeRune(name[i:])
		dst = utf8.AppendRune(dst, unicode.ToLower(r))
		i += size - 1
	}
	return dst
}

// names splits a list written with commas, for the tables.
func names(list string) []string {
	items := strings.Split(list, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

// byName turns a table keyed by lists of names into one keyed by each name.
func byName[V any](tables ...map[string]V) map[string]V {
	index := map[string]V{}
	for _, table := range tables {
		for list, value := range table {
			for _, name := range names(list) {
				if _, twice := index[name]; twice {
					panic("wikitext: " + name + " is listed twice")
				}
				index[name] = value
			}
		}
	}
	return index
}

func setOf(list string) map[string]bool { return byName(map[string]bool{list: true}) }
