package simplify

import (
	"context"
	"sync"
	"time"

	"github.com/lexmill/lexmill/tokenize"
)

// patience is how long a stream waits for the end of a block of code, once its input
// has paused. Someone may be waiting for an answer before they write more.
const patience = time.Second

// A Part is some whole lines of a text, and what became of their hard words.
type Part struct {
	Text      []byte // valid until emit returns
	Offset    int    // of Text in the whole
	Decisions []Decision
}

// A Stream rewrites a text of any length, a line at a time. It gathers lines into
// parts that give all workers something to do, and keep a wrapped sentence or a block
// of code whole.
type Stream struct {
	mu   sync.Mutex // against the timer that ends a wait
	doc  *Document
	emit func(Part) error
	next Part
	wait *time.Timer // nil unless the stream is waiting
	err  error       // the first failure
}

// NewStream starts on a text, whose parts go to emit in order and one at a time. After
// a pause, emit may be called from another goroutine.
func (s *Simplifier) NewStream(emit func(Part) error) *Stream {
	return &Stream{doc: s.NewDocument(), emit: emit}
}

// Add takes the next line, with its ending. paused says that the line after it is
// not yet at hand, so that someone may be waiting for an answer.
func (st *Stream) Add(ctx context.Context, line []byte, paused bool) error {
	const enough, most = 64 << 10, 1 << 20
	st.mu.Lock()
	defer st.mu.Unlock()
	st.stopWaiting()
	st.next.Text = append(st.next.Text, line...)
	st.doc.shader.add(line)
	switch size := len(st.next.Text); {
	case st.doc.shader.undecided() && size < 2*longestBlock:
		if paused {
			st.startWaiting(ctx)
		}
	case paused && !isUnfinished(line), size >= enough && !tokenize.MayContinue(line), size >= most:
		st.flush(ctx, true)
	}
	return st.err
}

// Flush emits the lines that are waiting. Call it at the end of the text.
func (st *Stream) Flush(ctx context.Context) error {
	st.mu.Lock()
	defer st.mu.Unlock()
	st.stopWaiting()
	st.flush(ctx, false)
	return st.err
}

func (st *Stream) startWaiting(ctx context.Context) {
	var timer *time.Timer
	timer = time.AfterFunc(patience, func() {
		st.mu.Lock()
		defer st.mu.Unlock()
		if st.wait == timer {
			st.flush(ctx, true)
		}
	})
	st.wait = timer
}

func (st *Stream) stopWaiting() {
	if st.wait != nil {
		st.wait.Stop()
		st.wait = nil
	}
}

// flush emits a part, which more text may follow.
func (st *Stream) flush(ctx context.Context, more bool) {
	if st.err != nil {
		return
	}
	part := st.next
	st.next = Part{Text: part.Text[:0], Offset: part.Offset + len(part.Text)}
	if part.Decisions, st.err = st.doc.decide(ctx, st.doc.shader.take(more)); st.err == nil {
		st.err = st.emit(part)
	}
}
