package tokenize

// A draft is a copy of a text with some spans cut out, which knows where each
// of its bytes came from. The Scanner's rules look a few characters back and
// ahead. On a draft they need no case for a footnote mark or a line break in between.
type draft struct {
	source []byte
	text   []byte
	copied int   // bytes of source that text accounts for
	gaps   []gap // in order; those that restore has passed are at gaps[:passed]
	passed int
}

// A gap says that from offset at, a draft is shift bytes behind its source.
type gap struct{ at, shift int }

func (d *draft) reset(source []byte) {
	*d = draft{source: source, text: d.text[:0], gaps: d.gaps[:0]}
}

// cut puts with, which is shorter or as long, in the place of source[from:to].
// Cuts are made from left to right.
func (d *draft) cut(from, to int, with string) {
	d.text = append(append(d.text, d.source[d.copied:from]...), with...)
	d.copied = to
	d.gaps = append(d.gaps, gap{len(d.text), to - len(d.text)})
}

// finish returns the draft's text, which is the source itself if nothing was cut.
func (d *draft) finish() []byte {
	if len(d.gaps) == 0 {
		return d.source
	}
	d.text = append(d.text, d.source[d.copied:]...)
	return d.text
}

// restore turns the draft's next tokens into tokens of its source.
func (d *draft) restore(tokens []Token) {
	if len(d.gaps) == 0 {
		return
	}
	for i := range tokens {
		t := &tokens[i]
		t.Start, t.End = d.origin(t.Start), d.origin(t.End-1)+1
	}
}

// origin returns where a byte is in the source. Offsets are asked for in order.
func (d *draft) origin(offset int) int {
	for d.passed < len(d.gaps) && d.gaps[d.passed].at <= offset {
		d.passed++
	}
	if d.passed == 0 {
		return offset
	}
	return offset + d.gaps[d.passed-1].shift
}

// A span is the bytes of a text from one offset up to another.
type span struct{ from, to int }
