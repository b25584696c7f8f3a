package bzip2

import (
	"bufio"
	"encoding/binary"
	"io"
	"math/bits"
)

const (
	blockMagic = 0x314159265359
	endMagic   = 0x177245385090
	magicBits  = 48

	// maxSegment is enough input for a block of random bytes. A longer block is
	// cut up and joined again, like one with a false magic.
	maxSegment = 920_000
	// segmentMemory holds a segment's input and the output made from it.
	segmentMemory = 2 << 20
	readSize      = 64 << 10

	noMagic = ^uint(0)
)

// A segment is a piece of the input, normally from one block magic to the next,
// and the outcome of decoding it. The byte in which a magic starts belongs to
// the segments on both sides of it.
type segment struct {
	buf    []byte // the input, then overread bytes, then room for output
	size   int    // of the input
	offset int64  // of the input in the source
	magic  uint   // the bit of the first byte where a magic starts, or noMagic
	next   int64  // the bit of the source where the next segment has its magic, or 0
	err    error  // why no segment follows: io.EOF or the source's error

	ready chan struct{} // signalled once block and fault are set
	block block
	fault error
}

func (s *segment) input() []byte { return s.buf[:s.size] }
func (s *segment) room() []byte  { return s.buf[s.size+overread:] }

// split cuts r, which starts at that offset of the input, into segments and hands them on.
func (p *pipeline) split(r io.Reader, offset int64) {
	sp := splitter{src: bufio.NewReaderSize(stoppable{r, p}, readSize), offset: offset, magic: noMagic}
	for {
		s, ok := receive(p, p.free)
		if !ok {
			return
		}
		sp.fill(s)
		last := s.err != nil
		if s.magic == noMagic {
			s.ready <- struct{}{}
		} else {
			p.jobs <- s
		}
		p.ordered <- s
		if last {
			return
		}
	}
}

// stoppable is a source that is no longer read once the pipeline has stopped.
type stoppable struct {
	src  io.Reader
	pipe *pipeline
}

func (s stoppable) Read(p []byte) (int, error) {
	if s.pipe.stopped() {
		return 0, errClosed
	}
	return s.src.Read(p)
}

type splitter struct {
	src    *bufio.Reader
	offset int64 // of the next byte of src
	magic  uint  // where in that byte a magic starts, or noMagic
}

// fill reads the next segment into s.
func (sp *splitter) fill(s *segment) {
	if s.buf == nil {
		s.buf = make([]byte, segmentMemory)
	}
	s.size, s.offset, s.magic, s.next = 0, sp.offset, sp.magic, 0
	sp.magic = noMagic
	if s.magic != noMagic {
		sp.take(s, magicBits/8)
	}
	for s.size < maxSegment-lookahead {
		if tail, err := sp.src.Peek(lookahead + 1); err != nil {
			sp.take(s, len(tail))
			s.err = err
			return
		}
		data, _ := sp.src.Peek(min(sp.src.Buffered(), maxSegment-s.size))
		bit := findMagic(data)
		if bit == noMagic {
			sp.take(s, len(data)-lookahead)
			continue
		}
		shared := data[bit/8]
		sp.take(s, int(bit/8))
		s.buf[s.size] = shared
		s.size++
		sp.magic = bit % 8
		s.next = sp.offset*8 + int64(sp.magic)
		return
	}
}

// take moves n buffered bytes to s.
func (sp *splitter) take(s *segment, n int) {
	n, _ = io.ReadFull(sp.src, s.buf[s.size:s.size+n])
	s.size += n
	sp.offset += int64(n)
}

// lookahead is how many bytes findMagic needs from the one where a magic starts
// to be sure to see it. A block and a trailer together are longer than that.
const lookahead = 24

// findMagic returns the first bit of data at which a block magic starts, or
// noMagic. It may miss one that starts in the last lookahead bytes.
//
// However a magic is shifted it covers five whole bytes, so it is enough to look
// at two bytes in every four, and closer only if they could be part of one.
func findMagic(data []byte) uint {
	for rest := data; len(rest) >= lookahead; rest = rest[16:] {
		if magicPairs[binary.LittleEndian.Uint16(rest[4:])]|
			magicPairs[binary.LittleEndian.Uint16(rest[8:])]|
			magicPairs[binary.LittleEndian.Uint16(rest[12:])]|
			magicPairs[binary.LittleEndian.Uint16(rest[16:])] == 0 {
			continue
		}
		for bit := range uint(16 * 8) {
			if bitsAt(rest, bit)>>(64-magicBits) == blockMagic {
				return uint(len(data)-len(rest))*8 + bit
			}
		}
	}
	return noMagic
}

// magicPairs marks the values that bytes 4 and 5 can have when a block magic
// starts in bytes 0 to 3.
var magicPairs = func() (pairs [1 << 16]uint8) {
	for shift := range 32 {
		pairs[bits.ReverseBytes16(uint16(uint64(blockMagic)>>shift))] = 1
	}
	return pairs
}()
