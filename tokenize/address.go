package tokenize

import (
	"strings"
	"unicode/utf8"
)

// The limits of RFC 5321 on the two halves of an e-mail address. They also
// bound the look-ahead that is wasted on text which turns out not to be one.
const (
	maxMailbox = 64
	maxDomain  = 255
)

// addressEnd returns the end of the URL or e-mail address that begins with the
// word ending at i, or 0 if there is none.
func (s *Scanner) addressEnd(i int) int {
	switch s.at(i) {
	case '@', '+', '%':
		return s.mailEnd()
	case ':':
		if s.run(i+1, '/', 2) == 2 && s.asciiWord(i) {
			return s.urlEnd(i + len("://"))
		}
	}
	if hasPrefixFold(s.src[s.pos:i], "www.") && s.asciiWord(i) {
		return s.urlEnd(i)
	}
	return 0
}

// asciiWord reports whether the word that ends at end is all ASCII.
func (s *Scanner) asciiWord(end int) bool {
	for _, b := range s.src[s.pos:end] {
		if b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// urlEnd returns the end of the URL that goes on at i. Punctuation at its end
// belongs to the sentence, and so does a bracket that it did not open.
func (s *Scanner) urlEnd(i int) int {
	end, depth := i, 0
	for i < len(s.src) {
		r, size := utf8.DecodeRune(s.src[i:])
		c, _ := classAt(s.src, i)
		i += size
		switch {
		case r == utf8.RuneError:
			return end
		case c&wordChar != 0, strings.ContainsRune("/=#%&+~$@-", r):
			end = i
		case r == '(', r == '[':
			depth++
		case (r == ')' || r == ']') && depth > 0:
			depth--
			end = i
		case !strings.ContainsRune(".,;:!?'*", r):
			return end
		}
	}
	return end
}

// mailEnd returns the end of the e-mail address at the Scanner's position, or 0.
func (s *Scanner) mailEnd() int {
	i := s.pos
	for i < s.pos+maxMailbox && (isASCII(s.at(i), wordChar) || strings.IndexByte(".+%-'", s.at(i)) >= 0) {
		i++
	}
	if s.at(i) != '@' || !isASCII(s.at(i+1), wordChar) {
		return 0
	}
	end, limit := 0, i+maxDomain
	for i++; i <= limit; i++ {
		if b := s.at(i); isASCII(b, wordChar) {
			end = i + 1
		} else if b != '.' && b != '-' || s.at(i-1) == b {
			break
		}
	}
	return end
}
