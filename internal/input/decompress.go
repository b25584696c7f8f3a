package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/lexmill/lexmill/ingest/bzip2"
)

// decompress returns the contents of r, whose first bytes tell how it is
// compressed, if at all.
func decompress(r io.Reader, opts Options) (io.ReadCloser, error) {
	buffered := bufio.NewReaderSize(progressReader{r, opts.Progress}, bufferSize)
	if _, err := buffered.Peek(1); err != nil && err != io.EOF {
		return nil, err
	}
	src := &positionReader{r: buffered}
	var (
		format string
		plain  io.ReadCloser
		err    error
	)
	switch {
	case startsWith(buffered, "BZh"):
		return &blockLog{Reader: bzip2.NewReader(buffered, opts.Workers)}, nil // its errors give their own position
	case startsWith(buffered, "\x1F\x8B"):
		format = "gzip"
		plain, err = gzip.NewReader(src)
	case startsWith(buffered, "\x28\xB5\x2F\xFD"), startsWith(buffered, "\x50\x2A\x4D\x18"): // pzstd opens with a skippable frame
		format = "zstd"
		var d *zstd.Decoder
		if d, err = zstd.NewReader(src, zstd.WithDecoderConcurrency(1)); err == nil {
			plain = d.IOReadCloser()
		}
	case startsWith(buffered, "\xFD7zXZ\x00"):
		format = "xz"
		var d *xz.Reader
		d, err = xz.NewReader(&xzFooterCheck{r: src})
		plain = io.NopCloser(d)
	case startsWith(buffered, "PK\x03\x04"):
		return nil, errors.New("this is a zip archive or an office document: unpack it, or save it as text")
	case startsWith(buffered, "7z\xBC\xAF"):
		return nil, errors.New("this is a 7z archive: unpack it, or pipe it in with 7z x -so")
	default:
		return io.NopCloser(buffered), nil
	}
	a := archive{plain, format, src}
	if err != nil {
		return nil, a.explain(err)
	}
	return a, nil
}

// startsWith reports whether r's next bytes are prefix. It waits for no more
// input than it needs to tell, since that may be typed.
func startsWith(r *bufio.Reader, prefix string) bool {
	for n := 1; n <= len(prefix); n++ {
		if head, _ := r.Peek(n); string(head) != prefix[:n] {
			return false
		}
	}
	return true
}

// An archive adds a position to the errors of a decompressor.
type archive struct {
	io.ReadCloser
	format string
	src    *positionReader
}

func (a archive) Read(p []byte) (int, error) {
	n, err := a.ReadCloser.Read(p)
	if err != nil && err != io.EOF { //nolint:errorlint // a wrapped EOF is a decoder's complaint, not the end
		err = a.explain(err)
	}
	return n, err
}

func (a archive) explain(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("%s data is cut short at byte %d: %w", a.format, a.src.offset, io.ErrUnexpectedEOF)
	}
	return fmt.Errorf("%s data is corrupt before byte %d: %w", a.format, a.src.offset, err)
}

type positionReader struct {
	r      *bufio.Reader
	offset int64
}

func (r *positionReader) Read(p []byte) (int, error) {
	n, err := r.r.Read(p)
	r.offset += int64(n)
	return n, err
}

// ReadByte spares the decompressors a buffer of their own, which would hide
// how far they have come.
func (r *positionReader) ReadByte() (byte, error) {
	b, err := r.r.ReadByte()
	if err == nil {
		r.offset++
	}
	return b, err
}

// xzFooterCheck makes up for the xz package, which takes a file that is cut
// between two blocks for a whole one. A whole one ends in "YZ", then any zeros.
type xzFooterCheck struct {
	r    io.Reader
	last [2]byte // other than zeros
}

func (c *xzFooterCheck) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	for _, b := range p[:n] {
		if b != 0 {
			c.last = [2]byte{c.last[1], b}
		}
	}
	if err == io.EOF && string(c.last[:]) != "YZ" {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

type progressReader struct {
	io.Reader
	report func(int)
}

func (r progressReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if r.report != nil {
		r.report(n)
	}
	return n, err
}
