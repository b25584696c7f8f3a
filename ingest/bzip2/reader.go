// Package bzip2 decompresses bzip2 data on several cores, from any io.Reader,
// without an index and in bounded memory: at most 12 MiB for each worker. [NewReader]
// is all that most programs need. To start in the middle of a file, see [Mark].
//
// A bzip2 file is a series of streams, each a header, any number of blocks and
// a trailer. Blocks are independent, but they start at any bit and do not state
// their length, so the only sure way to find one is to decode the one before.
// The 48-bit magic number that opens a block is a mere hint, for it can also
// occur inside compressed data.
//
// So the work is shared between those who guess and one who knows. A splitter
// cuts the input into segments at every block magic (split.go), and workers
// decode each segment as if it began a block (block.go). The caller of Read
// follows the true structure of the file (stream.go). Where a segment holds the
// block that comes next, as it nearly always does, its output is there to be
// copied. Where a false magic has cut a block up, Read joins the pieces and
// decodes them itself.
package bzip2

import (
	"errors"
	"io"
	"sync"
)

// WorkerMemory is the most that a Reader holds for each of its workers, whatever
// the input. It covers a decoder, the worker's share of the queue, and the buffers
// that a Reader has only one of.
const WorkerMemory = 12 << 20

var errClosed = errors.New("bzip2: reader is closed")

// A Reader decompresses one or more concatenated bzip2 streams.
type Reader struct {
	pipe   *pipeline
	parser parser
	block  block // what is left of the block being delivered
	err    error
}

// NewReader returns a Reader that decodes r with the given number of workers,
// at least one. It reads ahead from r in the background until the input ends,
// Read fails or Close is called.
func NewReader(r io.Reader, workers int) *Reader {
	return NewReaderFrom(r, Mark{}, workers)
}

// Read delivers decompressed data, a block only once its CRC has been checked.
//
// Every sound block before a fault is delivered before the error, which names
// the byte of the compressed input. Input that is cut short gives an error that
// wraps [io.ErrUnexpectedEOF], and an error from the source is returned as it
// is. Zero bytes after a stream are skipped; anything else there is an error.
func (r *Reader) Read(p []byte) (int, error) {
	if r.err == nil && r.pipe.stopped() {
		r.err = errClosed
	}
	for r.err == nil {
		if n := r.block.read(p); n > 0 || len(p) == 0 {
			return n, nil
		}
		r.block, r.err = r.parser.next()
	}
	r.pipe.stop()
	return 0, r.err
}

// Close stops the Reader's goroutines and makes Read fail. It may be called at
// any time, from any goroutine, and does not wait: a read from the source that
// is under way is left to finish, and is the last. The source is not closed.
func (r *Reader) Close() error {
	r.pipe.stop()
	return nil
}

// A pipeline carries a fixed number of segments round from the splitter, by way
// of the workers, to Read and back. Each channel has room for all that can be
// sent on it, so only receiving blocks.
type pipeline struct {
	free     chan *segment // for the splitter to fill
	jobs     chan *segment // for a worker to decode
	ordered  chan *segment // for Read, in input order, perhaps still with a worker
	decoders chan *decoder // one for each worker, which Read may borrow
	done     chan struct{}
	stop     func()
}

func startPipeline(r io.Reader, offset int64, workers int) *pipeline {
	// A worker has a segment in hand, one waiting and one being read. The one
	// that is left out pays for the window.
	segments := 3*workers - 1
	p := &pipeline{
		free:     make(chan *segment, segments),
		jobs:     make(chan *segment, segments),
		ordered:  make(chan *segment, segments),
		decoders: make(chan *decoder, workers),
		done:     make(chan struct{}),
	}
	p.stop = sync.OnceFunc(func() { close(p.done) })
	for range segments {
		p.free <- &segment{ready: make(chan struct{}, 1)}
	}
	for range workers {
		p.decoders <- nil // made on first use
		go p.work()
	}
	go p.split(r, offset)
	return p
}

func (p *pipeline) work() {
	for {
		s, ok := receive(p, p.jobs)
		if !ok {
			return
		}
		s.block, s.fault = p.decode(s.input(), s.magic, s.room())
		s.ready <- struct{}{}
	}
}

// decode is [decoder.decode] on the first decoder that is idle.
func (p *pipeline) decode(in []byte, magic uint, room []byte) (block, error) {
	d, ok := receive(p, p.decoders)
	if !ok {
		return block{}, errClosed
	}
	if d == nil {
		d = new(decoder)
	}
	defer func() { p.decoders <- d }()
	return d.decode(in, magic, room)
}

// next returns the next segment of the input, once no worker is using it.
func (p *pipeline) next() (*segment, error) {
	s, ok := receive(p, p.ordered)
	if ok {
		_, ok = receive(p, s.ready)
	}
	if !ok {
		return nil, errClosed
	}
	return s, nil
}

func (p *pipeline) stopped() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// receive waits for a value from c. It fails once p is stopped.
func receive[T any](p *pipeline, c <-chan T) (v T, ok bool) {
	select {
	case v = <-c:
	case <-p.done:
	}
	return v, !p.stopped()
}
