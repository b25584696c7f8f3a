package bzip2

// maxBlockInput is the most input that a block may take. It allows for the
// longest code at every symbol, and for tables far larger than any encoder's.
const maxBlockInput = maxBlock*maxCodeLen/8 + 50_000

// A window makes the segments one input again. It holds a copy of what is unread
// in the segments taken so far: normally a few bytes of trailer and header.
type window struct {
	pipe *pipeline
	last *segment // the latest taken, kept until its output has been read
	data []byte
	base int64 // the offset of data in the source
	pos  int64 // the next bit of the source
}

// end returns the offset of the first byte beyond the window.
func (w *window) end() int64 { return w.base + int64(len(w.data)) }

// unread returns the bytes from the one that holds pos, with the spare capacity
// that a decoder needs.
func (w *window) unread() []byte { return w.data[w.pos/8-w.base:] }

// atMagic reports whether the next segment starts with a magic at pos.
func (w *window) atMagic() bool { return w.last != nil && w.last.next == w.pos }

// advance gives back the last segment and takes the next. When there is none it
// returns io.EOF or the source's error.
func (w *window) advance() (err error) {
	if w.last != nil {
		if w.last.err != nil {
			return w.last.err
		}
		w.pipe.free <- w.last
	}
	w.last, err = w.pipe.next()
	return err
}

// absorb drops what has been read and adds the last segment's unread input.
func (w *window) absorb() {
	s, from := w.last, w.pos/8
	if from >= s.offset {
		w.data = w.data[:0]
	} else if kept := w.data[from-w.base : s.offset-w.base]; from > w.base {
		w.data = append(w.data[:0], kept...)
	} else {
		w.data = kept
	}
	w.base = from
	fresh := s.input()[max(from-s.offset, 0):]
	if need := len(w.data) + len(fresh) + overread; need > cap(w.data) {
		size := maxBlockInput + maxSegment + overread
		if need <= smallWindow {
			size = smallWindow
		}
		w.data = append(make([]byte, 0, size), w.data...)
	}
	w.data = append(w.data, fresh...)
}

// smallWindow is all the memory a window takes until a block has to be joined.
const smallWindow = 4 << 10

// need extends the window until it has n unread bits.
func (w *window) need(n int64) error {
	for w.end()*8-w.pos < n {
		if err := w.advance(); err != nil {
			return err
		}
		w.absorb()
	}
	return nil
}

// peek returns the next n bits, at most 56.
func (w *window) peek(n uint) (uint64, error) {
	if err := w.need(int64(n)); err != nil {
		return 0, err
	}
	return bitsAt(w.unread()[:8], uint(w.pos%8)) >> (64 - n), nil
}

// read consumes the next n bits, at most 56.
func (w *window) read(n uint) (uint64, error) {
	v, err := w.peek(n)
	if err == nil {
		w.pos += int64(n)
	}
	return v, err
}
