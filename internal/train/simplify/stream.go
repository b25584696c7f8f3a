package simplify

import "context"

// A Part is some whole lines of a text, and what became of their hard words.
type Part struct {
	Text      []byte // valid until the stream is next used
	Offset    int    // of Text in the whole
	Decisions []Decision
}

// A Stream rewrites a text of any length, a line at a time. It gathers lines into
// parts that give all workers something to do, and keep a wrapped sentence whole.
type Stream struct {
	doc  *Document
	emit func(Part) error
	next Part
}

// NewStream starts on a text, whose parts go to emit in order.
func (s *Simplifier) NewStream(emit func(Part) error) *Stream {
	return &Stream{doc: s.NewDocument(), emit: emit}
}

// Add takes the next line, with its ending. paused says that the line after it is
// not yet at hand, so that someone may be waiting for an answer.
func (st *Stream) Add(ctx context.Context, line []byte, paused bool) error {
	const enough, most = 64 << 10, 1 << 20
	st.next.Text = append(st.next.Text, line...)
	maybe, surely := continues(line)
	if size := len(st.next.Text); paused && !surely || size >= enough && !maybe || size >= most {
		return st.Flush(ctx)
	}
	return nil
}

// Flush emits the lines that are waiting. Call it at the end of the text.
func (st *Stream) Flush(ctx context.Context) (err error) {
	part := st.next
	st.next = Part{Text: part.Text[:0], Offset: part.Offset + len(part.Text)}
	if part.Decisions, err = st.doc.decide(ctx, part.Text); err != nil {
		return err
	}
	return st.emit(part)
}
