package bzip2

import (
	"errors"
	"fmt"
	"io"
	"math/bits"
)

// The layout of a stream, with widths in bits:
//
//	header   "BZh", then a level from '1' to '9'
//	blocks   48 blockMagic, 32 CRC of the output, and the rest (see block.go)
//	trailer  48 endMagic, 32 CRC of the blocks' CRCs, up to 7 to fill the byte

// levelSize times a stream's level is the most rows its blocks may have.
const levelSize = 100_000

// A parser follows the streams of the input from block to block.
type parser struct {
	window
	stream  streamState // its Level is 0 between streams
	current Mark        // of the last block
}

// next returns the next block, valid until the following call, or io.EOF.
func (p *parser) next() (block, error) {
	for {
		if p.stream.Level == 0 {
			if err := p.header(); err != nil {
				p.current = Mark{-1, p.stream}
				return block{}, err
			}
		} else if p.last == nil { // starting at a block, which the first segment leads up to
			if err := p.need(1); err != nil {
				return block{}, p.cutShort(err)
			}
		}
		if p.atMagic() {
			return p.block()
		}
		magic, err := p.peek(magicBits)
		switch {
		case err != nil:
			return block{}, p.cutShort(err)
		case magic == blockMagic:
			return p.block()
		case magic != endMagic:
			return block{}, fmt.Errorf("bzip2: corrupt data at byte %d: neither a block nor the end of a stream", p.pos/8)
		}
		if err := p.trailer(); err != nil {
			return block{}, err
		}
	}
}

// header starts a stream, or returns io.EOF after the last.
func (p *parser) header() error {
	first := p.pos == 0
	if !first {
		if err := p.skipZeros(); err != nil {
			return err
		}
	}
	start := p.pos / 8
	const lowest, highest = "BZh1", "BZh9"
	var c uint64
	for i := range len(lowest) {
		var err error
		if c, err = p.read(8); err != nil {
			return p.cutShort(err)
		}
		switch {
		case lowest[i] <= byte(c) && byte(c) <= highest[i]:
		case first:
			return errors.New("bzip2: no bzip2 header at byte 0")
		default:
			return fmt.Errorf("bzip2: trailing garbage at byte %d, after the end of a stream", start)
		}
	}
	p.stream.Level = int(c - '0')
	return nil
}

func (p *parser) skipZeros() error {
	for {
		if err := p.need(8); err != nil {
			return err
		}
		for _, c := range p.unread() {
			if c != 0 {
				return nil
			}
			p.pos += 8
		}
	}
}

// trailer ends a stream.
func (p *parser) trailer() error {
	start := p.pos / 8
	p.pos += magicBits
	stored, err := p.read(32)
	if err != nil {
		return p.cutShort(err)
	}
	if s := &p.stream; s.Adrift {
		s.Adrift, s.Owing, s.Owed = false, true, bits.RotateLeft32(uint32(stored)^s.CRC, -s.Blocks)
	} else if uint32(stored) != s.CRC {
		return fmt.Errorf("bzip2: corrupt stream ending at byte %d: %w", start, crcMismatch(uint32(stored), s.CRC))
	}
	p.pos = (p.pos + 7) &^ 7
	p.stream.Level, p.stream.CRC = 0, 0
	return nil
}

// block consumes the block at pos.
func (p *parser) block() (block, error) {
	start := p.pos / 8
	p.current = Mark{p.pos, p.stream}
	b, err := p.decode()
	if err == nil && b.rows > p.stream.Level*levelSize {
		err = errTooLong
	}
	if f, ok := errors.AsType[fault](err); ok {
		return block{}, fmt.Errorf("bzip2: corrupt block at byte %d: %w", start, f)
	}
	if err != nil {
		return block{}, p.cutShort(err)
	}
	p.stream.CRC = bits.RotateLeft32(p.stream.CRC, 1) ^ b.crc
	if p.stream.Adrift {
		p.stream.Blocks++
	}
	return b, nil
}

// decode returns the block at pos and moves past it, using a worker's result if
// there is one.
func (p *parser) decode() (block, error) {
	if p.atMagic() {
		if err := p.advance(); err != nil {
			return block{}, err
		}
		b, err := p.last.block, p.last.fault
		p.pos += int64(b.bits)
		p.absorb()
		if !errors.Is(err, errNeedInput) {
			return b, err
		}
	}
	// The input doubles between attempts, so the time stays linear however many
	// false magics a block has. The last segment's input is in the window by now,
	// which leaves its buffer free for the output.
	for {
		in := p.unread()
		b, err := p.pipe.decode(in, uint(p.pos%8), p.last.buf)
		p.pos += int64(b.bits)
		if !errors.Is(err, errNeedInput) {
			return b, err
		}
		if len(in) >= maxBlockInput {
			return block{}, errEndless
		}
		err = p.need(int64(min(2*len(in), maxBlockInput))*8 - p.pos%8)
		if err != nil && (p.last == nil || len(p.unread()) == len(in)) {
			return block{}, err
		}
	}
}

// cutShort explains the end of the input where more was due. Any other error is
// returned as it is.
func (p *parser) cutShort(err error) error {
	if err != io.EOF { //nolint:errorlint // A source's error that wraps io.EOF is a failure, not the end.
		return err
	}
	return fmt.Errorf("bzip2: input is cut short at byte %d: %w", p.end(), io.ErrUnexpectedEOF)
}
