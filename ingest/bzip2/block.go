package bzip2

import (
	"errors"
	"fmt"
)

// The layout of a block after its magic, with widths in bits:
//
//	32  CRC of the output
//	 1  whether the block is randomised (random.go)
//	24  the origin: the row of the sorted rotations that is the text itself
//	16  which sixteens of byte values are in use, then 16 for each that is
//	 3  the number of Huffman codes
//	15  the number of selectors, then each: which code a group of symbols uses
//	    the lengths of each code
//	    the symbols
//
// Decoding is three passes. The symbols give the last column of the sorted
// rotations (symbols.go), inverting the Burrows-Wheeler transform gives the text
// (unsort.go), and expanding the text's runs gives the output (runs.go).

const (
	maxBlock = 9 * levelSize // rows
	minCodes = 2
	maxCodes = 6

	// headroom is how much longer than its text the output may be before the
	// rest of the expansion is left to Read.
	headroom = 256 << 10
)

// A fault is what is wrong with a corrupt block or stream.
type fault string

func (f fault) Error() string { return string(f) }

const (
	errNoBytes    = fault("it uses no byte values")
	errCodeCount  = fault("the number of Huffman codes is not from 2 to 6")
	errSelector   = fault("a selector names no Huffman code")
	errCodeLength = fault("a Huffman code length is not from 1 to 20")
	errSymbol     = fault("invalid Huffman code")
	errNoEnd      = fault("it has more symbols than its selectors cover")
	errTooLong    = fault("it is longer than its stream's block size")
	errOrigin     = fault("its origin pointer is out of range")
	errEndless    = fault("no end within 2.3 MB")
)

func crcMismatch(stored, computed uint32) error {
	return fault(fmt.Sprintf("CRC mismatch (stored %08x, computed %08x)", stored, computed))
}

var errNeedInput = errors.New("the block goes on past the input")

// A block is decoded and checked output.
type block struct {
	out  []byte   // comes first
	rest expander // what there was no room to expand
	crc  uint32
	rows int
	bits uint // of input, from the start of the magic
}

func (b *block) read(p []byte) int {
	n := copy(p, b.out)
	b.out = b.out[n:]
	return n + b.rest.read(p[n:])
}

// A decoder is the working memory for one block at a time.
type decoder struct {
	selectors [1 << 15]uint8
	codes     [maxCodes]code
	column    column
	unsorter  unsorter
}

// decode decodes the block whose magic starts at the given bit of in, which must
// have overread bytes of spare capacity. The result lives in room, which must
// hold at least maxBlock bytes.
//
// Any error but errNeedInput would be the same with more input.
func (d *decoder) decode(in []byte, magic uint, room []byte) (block, error) {
	r := newBitReader(in, magic+magicBits)
	crc, randomised := r.read(32), r.read(1) != 0
	origin, err := d.readColumn(&r)
	if r.overrun() {
		return block{}, errNeedInput
	}
	if err != nil {
		return block{}, err
	}

	b := block{crc: crc, rows: int(d.column.n), bits: r.pos - magic}
	room = room[:min(len(room), b.rows+headroom)]
	text := room[len(room)-b.rows:]
	d.unsorter.unsort(text, &d.column, origin)
	if randomised {
		derandomise(text)
	}
	b.out, b.rest = expandInPlace(room, b.rows)
	if sum := b.checksum(d.unsorter.scratch()); sum != crc {
		return block{}, crcMismatch(crc, sum)
	}
	return b, nil
}

// readColumn reads the block from its origin on, and returns that.
func (d *decoder) readColumn(r *bitReader) (origin uint32, err error) {
	origin = r.read(24)
	used := d.column.reset(r)
	if used == 0 {
		return 0, errNoBytes
	}
	codes := int(r.read(3))
	if codes < minCodes || codes > maxCodes {
		return 0, errCodeCount
	}
	selectors := d.selectors[:r.read(15)]
	if err := readSelectors(r, selectors, codes); err != nil {
		return 0, err
	}
	for i := range codes {
		if err := d.codes[i].read(r, used+2); err != nil {
			return 0, err
		}
	}
	if err := d.readSymbols(r, selectors); err != nil {
		return 0, err
	}
	if uint(origin) >= d.column.n {
		return 0, errOrigin
	}
	return origin, nil
}

// readSelectors reads places in a move-to-front list of the codes, in unary.
func readSelectors(r *bitReader, selectors []uint8, codes int) error {
	order := uint64(0x05_04_03_02_01_00) // a byte each, the front lowest
	for i := range selectors {
		place := r.unary()
		if place >= uint(codes) {
			return errSelector
		}
		selectors[i] = uint8(order >> (8 * place))
		order = blend(order, order<<8|uint64(selectors[i]), 1<<(8*place+8)-1)
	}
	return nil
}

func (d *decoder) readSymbols(r *bitReader, selectors []uint8) error {
	for _, s := range selectors {
		if r.overrun() {
			return errNeedInput
		}
		switch status := readGroup(&d.column, &d.codes[s], r); {
		case status == groupInvalid:
			return errSymbol
		case status == groupTooLong || d.column.n > maxBlock:
			return errTooLong
		case status == groupLast:
			return nil
		}
	}
	return errNoEnd
}
