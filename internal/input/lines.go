package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
)

// maxLine is the length of the longest line that Lines and Read accept.
const maxLine = 32 << 20

// A Line is one line of a file.
type Line struct {
	Text   []byte // without its ending; valid until the next line is read
	Raw    []byte // Text before its bad bytes were replaced, for offsets in the file
	Ending []byte // "\n", "\r\n", or nothing on the last line
	Number int    // from 1
	Offset int64  // of its first byte, in the decompressed file if that is UTF-8
}

// lineEnds turns carriage returns into newlines in a file that ends its lines
// with them, as old Macs did. The first read that holds a line's end decides, so
// that a stray one among newlines still ends no line.
type lineEnds struct {
	r   io.Reader
	end byte // 0 until it is known
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	text := p[:n]
	switch {
	case l.end != 0:
	case bytes.IndexByte(text, '\n') >= 0:
		l.end = '\n'
	case bytes.IndexByte(bytes.TrimRight(text, "\r"), '\r') >= 0: // a newline may yet follow the last
		l.end = '\r'
	}
	if l.end == '\r' {
		copy(text, bytes.ReplaceAll(text, []byte{'\r'}, []byte{'\n'}))
	}
	return n, err
}

type lineReader struct {
	buf    []byte
	number int
	offset int64
}

// Lines iterates over the file's lines. An error is the last thing it yields.
func (f *File) Lines() iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for {
			offset := f.bom + f.lines.offset
			whole, err := f.nextLine()
			if errors.Is(err, io.EOF) {
				return
			}
			text := bytes.TrimSuffix(bytes.TrimSuffix(whole, []byte{'\n'}), []byte{'\r'})
			ending := whole[len(text):]
			raw := f.lines.buf[:len(f.lines.buf)-len(ending)]
			if !yield(Line{text, raw, ending, f.lines.number, offset}, err) || err != nil {
				return
			}
		}
	}
}

// Buffered reports whether more text is at hand without waiting for it. A
// filter flushes its output when there is none, so that it can hold a dialogue.
func (f *File) Buffered() bool { return f.text.Buffered() > 0 }

// Read reads the text as valid UTF-8, with its line endings as they are.
func (f *File) Read(p []byte) (n int, err error) {
	if len(f.pending) == 0 {
		if f.pending, err = f.nextLine(); err != nil {
			return 0, err
		}
	}
	n = copy(p, f.pending)
	f.pending = f.pending[n:]
	return n, nil
}

// nextLine returns the next line with its ending, or io.EOF.
func (f *File) nextLine() ([]byte, error) {
	l := &f.lines
	l.buf = l.buf[:0]
	for {
		part, err := f.text.ReadSlice('\n')
		l.buf = append(l.buf, part...)
		switch {
		case len(l.buf) > maxLine:
			return nil, fmt.Errorf("%s:%d: line is longer than the limit of %d MiB", f.Name, l.number+1, maxLine>>20)
		case errors.Is(err, bufio.ErrBufferFull):
			continue
		case err == io.EOF && len(l.buf) == 0:
			return nil, io.EOF
		case err != nil && err != io.EOF:
			return nil, fmt.Errorf("%s:%d: %w", f.Name, l.number+1, err)
		}
		if l.number++; l.number == 1 && bytes.IndexByte(l.buf, 0) >= 0 {
			f.doubtEncoding(1, "it has NUL bytes, as UTF-16 has")
		}
		l.offset += int64(len(l.buf))
		return f.Repair(l.buf, l.number), nil
	}
}
