// Package tokenize splits text into sentences and Penn Treebank tokens, as the
// sentences of SemEval-2016 task 11 are split, and gives each token the key
// and the lemma under which it is counted.
//
// Start with a [Scanner], and give its tokens to [Key] and then [Lemma].
//
// Any bytes are accepted, and time is linear in their number.
package tokenize

import "slices"

// Version is raised when the same text gives other tokens, keys or lemmas, so
// that counts made by an earlier tokeniser are known to be stale.
const Version = 1

// maxSentence is the number of tokens at which a sentence is cut. It bounds a
// Scanner's memory on a line that has no sentence end.
const maxSentence = 1024

// A Token is a word, a clitic, a punctuation mark or a symbol.
type Token struct {
	// Text is the Treebank spelling, which differs from the source for quotes,
	// dashes and the like. It is valid UTF-8 without white space or control
	// characters. It is valid until the next Scan, and must not be changed.
	Text []byte
	// Start and End are byte offsets in the source. Tokens never overlap.
	Start, End int
}

// A Scanner reads a text one sentence at a time. The zero value is ready for
// Reset. A Scanner must not be shared between goroutines.
type Scanner struct {
	src      []byte
	pos      int     // the first byte not yet read
	tokens   []Token // the current sentence
	spelling []byte  // holds each Text of the sentence that is not a slice of src
	quoted   bool    // a double quote is open on this line
	chunk    chunk   // the fast path's map of the text at pos
}

// Reset starts on a new text, keeping the Scanner's buffers. The text is
// neither copied nor changed.
func (s *Scanner) Reset(text []byte) {
	*s = Scanner{src: text, tokens: s.tokens[:0], spelling: s.spelling[:0]}
}

// Sentence returns the tokens that the last Scan found. They are valid until
// the next Scan or Reset.
func (s *Scanner) Sentence() []Token { return s.tokens }

// Scan advances to the next sentence and reports whether there is one. A
// sentence has between 1 and 1,024 tokens, and never crosses a line break.
func (s *Scanner) Scan() bool {
	s.tokens, s.spelling = s.tokens[:0], s.spelling[:0]
	for {
		seen, over := s.plainWords()
		if over || s.pos == len(s.src) || len(s.tokens) == maxSentence {
			return len(s.tokens) > 0
		}
		stop := noStop
		switch c, size := classAt(s.src, s.pos); {
		case c&wordChar != 0:
			stop = s.word(s.pos + seen)
		case c&lineBreak != 0:
			s.pos += size
			s.quoted = false
			if len(s.tokens) > 0 {
				return true
			}
		case c&blank != 0:
			s.pos += size
		default:
			stop = s.punctuation()
		}
		if stop != noStop && s.endsSentence(stop) {
			s.closers()
			return true
		}
		if s.at(s.pos) == ' ' {
			s.pos++
		}
	}
}

// emit adds the source up to end as a token.
func (s *Scanner) emit(end int) { s.emitText(end, slices.Clip(s.src[s.pos:end])) }

// emitAs adds the source up to end as a token that is spelled as text.
func (s *Scanner) emitAs(end int, text string) {
	from := len(s.spelling)
	s.spelling = append(s.spelling, text...)
	s.emitText(end, slices.Clip(s.spelling[from:]))
}

func (s *Scanner) emitText(end int, text []byte) {
	s.tokens = append(s.tokens, Token{})
	s.tokens[len(s.tokens)-1].set(text, s.pos, end)
	s.pos = end
}

// at returns the byte at i, or 0 outside the source.
func (s *Scanner) at(i int) byte {
	if uint(i) < uint(len(s.src)) {
		return s.src[i]
	}
	return 0
}

// is reports whether the character at i is of any of the classes c.
func (s *Scanner) is(i int, c class) bool {
	found, _ := classAt(s.src, i)
	return found&c != 0
}

// skip returns the end of the run of characters of the classes c from i.
func (s *Scanner) skip(i int, c class) int {
	for i < len(s.src) {
		found, size := classAt(s.src, i)
		if found&c == 0 {
			break
		}
		i += size
	}
	return i
}

// run counts the bytes equal to b from i, stopping at limit.
func (s *Scanner) run(i int, b byte, limit int) int {
	n := 0
	for n < limit && s.at(i+n) == b {
		n++
	}
	return n
}
