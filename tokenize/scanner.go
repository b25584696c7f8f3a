// Package tokenize splits text into sentences and Penn Treebank tokens.
package tokenize

// Version is raised when the same text gives other tokens, keys or lemmas.
const Version = 1

// A Token is a word or a punctuation mark.
type Token struct {
	Text       []byte // the Treebank spelling, valid until the next Scan
	Start, End int    // byte offsets in the source
}

// A Scanner reads a text one sentence at a time.
type Scanner struct {
	src  []byte
	pos  int
	toks []Token
}

// Reset starts on a new text.
func (s *Scanner) Reset(text []byte) { s.src, s.pos, s.toks = text, 0, s.toks[:0] }

// Sentence returns the tokens that the last Scan found.
func (s *Scanner) Sentence() []Token { return s.toks }

// Scan advances to the next sentence and reports whether there is one.
func (s *Scanner) Scan() bool {
	s.toks = s.toks[:0]
	word := func(c byte) bool { return c >= 0x80 || c|32-'a' < 26 || c-'0' < 10 || c == '-' }
	for s.pos < len(s.src) {
		start, c := s.pos, s.src[s.pos]
		s.pos++
		if c == '\n' && len(s.toks) > 0 {
			break
		}
		if c <= ' ' {
			continue
		}
		for word(c) && s.pos < len(s.src) && word(s.src[s.pos]) {
			s.pos++
		}
		s.toks = append(s.toks, Token{s.src[start:s.pos], start, s.pos})
		if c == '.' {
			break
		}
	}
	return len(s.toks) > 0
}
