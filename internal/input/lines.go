package input

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// maxLine is the length of the longest line that Read and Verbatim accept.
const maxLine = 32 << 20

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

// A lineReader holds the line that is being read.
type lineReader struct {
	buf    []byte
	number int // of the lines before it
}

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
	for {
		part, err := f.text.ReadSlice('\n')
		if line, err := f.addPart(part, err); line != nil || err != nil {
			return line, err
		}
	}
}

// addPart takes the next bytes of a line, and how reading them ended. Once the line
// is whole it returns it, repaired and valid until the next call.
func (f *File) addPart(part []byte, err error) ([]byte, error) {
	l := &f.lines
	l.buf = append(l.buf, part...)
	ended := err == io.EOF //nolint:errorlint // a wrapped EOF is a decoder's complaint, not the end
	switch {
	case len(l.buf) > maxLine:
		return nil, fmt.Errorf("%s:%d: line is longer than the limit of %d MiB", f.Name, l.number+1, maxLine>>20)
	case ended && len(l.buf) == 0:
		return nil, io.EOF
	case err != nil && !ended && !errors.Is(err, bufio.ErrBufferFull):
		return nil, fmt.Errorf("%s:%d: %w", f.Name, l.number+1, err)
	case !ended && !bytes.HasSuffix(part, []byte{'\n'}):
		return nil, nil
	}
	line := l.buf
	if l.buf, l.number = line[:0], l.number+1; l.number == 1 && bytes.IndexByte(line, 0) >= 0 {
		f.doubtEncoding(1, "it has NUL bytes, as UTF-16 has")
	}
	return f.Repair(line, l.number), nil
}

// Verbatim returns the text as it arrives, with the warnings and errors of Read. But
// its bad bytes stay, so that offsets in it are offsets in the file, after Skipped.
func (f *File) Verbatim() io.Reader {
	if f.copying && f.bom > 0 {
		return verbatim{f, io.MultiReader(strings.NewReader(byteOrderMark), f.ends)}
	}
	return verbatim{f, f.ends}
}

// Skipped returns the length of the byte order mark that Verbatim leaves out.
func (f *File) Skipped() int {
	if f.copying {
		return 0
	}
	return int(f.bom)
}

type verbatim struct {
	file *File
	text io.Reader
}

func (v verbatim) Read(p []byte) (int, error) {
	n, err := v.text.Read(p)
	sound := 0
	for part := range bytes.Lines(p[:n]) {
		if _, err := v.file.addPart(part, nil); err != nil {
			return sound, err
		}
		sound += len(part)
	}
	if err != nil {
		_, failed := v.file.addPart(nil, err)
		err = cmp.Or(failed, err)
	}
	return n, err
}

// Stat tells a file on a disk from a pipe, which may keep its reader waiting.
func (v verbatim) Stat() (fs.FileInfo, error) {
	if file, ok := v.file.source.(fs.File); ok {
		return file.Stat()
	}
	return nil, errors.ErrUnsupported
}
