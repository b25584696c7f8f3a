// Package tokenize splits text into sentences and Penn Treebank tokens, as the
// sentences of SemEval-2016 task 11 are split, and gives each token the key
// and the lemma under which it is counted.
//
// Start with a [Scanner], and give its tokens to [Key] and then [Lemma].
//
// Any bytes are accepted, and time is linear in their number.
package tokenize

import (
	"cmp"
	"slices"
)

// Version is raised when the same text gives other tokens, keys or lemmas, so
// that counts made by an earlier tokeniser are known to be stale.
//
// Version 2 reads ligatures, accents typed for apostrophes, emphasis, footnote
// marks, more full stops that lack their space, and wrapped lines.
const Version = 2

// Rules are the tokens and keys of one [Version], for looking words up in the
// counts that it made. A version that is not known stands for the present one.
type Rules int

const firstRules Rules = 1

// Scanner returns a Scanner that follows the rules.
func (r Rules) Scanner() *Scanner { return &Scanner{rules: r} }

// maxSentence is the number of tokens at which a sentence is cut. It bounds a
// Scanner's memory on a line that has no sentence end.
const maxSentence = 1024

// A Token is a word, a clitic, a punctuation mark or a symbol.
type Token struct {
	// Text is the Treebank spelling, which differs from the source for quotes,
	// dashes and the like. It is valid UTF-8 without white space or control
	// characters. It is valid until the next Scan, and must not be changed.
	Text []byte
	// Start and End are byte offsets in the source. Tokens never overlap. Between
	// them lie only white space, footnote marks and the underscores of emphasis,
	// and the > that begins a wrapped line.
	Start, End int
}

// A Scanner reads a text one sentence at a time. The zero value is ready for
// Reset. A Scanner must not be shared between goroutines.
type Scanner struct {
	rules    Rules
	wrapped  unwrapper // the text with its wrapped lines joined
	prose    draft     // and that without its marks
	marks    []span
	src      []byte  // the text of prose
	pos      int     // the first byte not yet read
	tokens   []Token // the current sentence
	spelling []byte  // holds each Text of the sentence that is not a slice of src
	quoted   bool    // a double quote is open on this line
	chunk    chunk   // the fast path's map of the text at pos
}

// Reset starts on a new text, in which each line is a paragraph. It keeps the
// Scanner's buffers. The text is not changed, and must not change during the scan.
func (s *Scanner) Reset(text []byte) {
	s.wrapped.reset(text)
	s.start(text)
}

// ResetWrapped is Reset for a text whose lines may be wrapped. It gives the
// sentences of the text that [AppendUnwrapped] makes, with offsets in this one.
func (s *Scanner) ResetWrapped(text []byte) { s.start(s.wrapped.unwrap(text)) }

func (s *Scanner) start(text []byte) {
	s.prose.reset(text)
	if s.rules != firstRules {
		s.cutMarks(text)
	}
	s.src, s.pos, s.tokens, s.quoted = s.prose.finish(), 0, s.tokens[:0], false
	s.chunk.from, s.chunk.to = 0, 0
}

// cutMarks leaves emphasis and footnote marks out of the prose.
func (s *Scanner) cutMarks(text []byte) {
	s.marks = appendFootnotes(appendEmphasis(s.marks[:0], text), text)
	slices.SortFunc(s.marks, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for _, m := range s.marks {
		switch {
		case m.from < s.prose.copied: // inside another
		case text[m.from] != '_' && is(text, m.to, upper):
			s.prose.cut(m.from, m.to, " ") // It ended.[4]Then
		default:
			s.prose.cut(m.from, m.to, "")
		}
	}
}

// Sentence returns the tokens that the last Scan found. They are valid until
// the next Scan or Reset.
func (s *Scanner) Sentence() []Token { return s.tokens }

// Scan advances to the next sentence and reports whether there is one. A
// sentence has between 1 and 1,024 tokens. It crosses a line break only after
// ResetWrapped.
func (s *Scanner) Scan() bool {
	found := s.scan()
	s.prose.restore(s.tokens)
	s.wrapped.restore(s.tokens)
	return found
}

func (s *Scanner) scan() bool {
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

func (s *Scanner) at(i int) byte                    { return at(s.src, i) }
func (s *Scanner) is(i int, c class) bool           { return is(s.src, i, c) }
func (s *Scanner) skip(i int, c class) int          { return skip(s.src, i, c) }
func (s *Scanner) run(i int, b byte, limit int) int { return run(s.src, i, b, limit) }
