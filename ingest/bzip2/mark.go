package bzip2

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/bits"
)

// A Mark is the start of a block, with all that a Reader needs to go on from there.
// The zero value is the start of the input. It can be saved as JSON.
//
// A stream's CRC covers all its blocks, so a Reader that starts at a block from
// [Find] cannot check the first stream that it meets. [Mark.After] does that later.
type Mark struct {
	Bit int64 // of the block's magic, in the input; -1 at the input's end

	stream streamState
}

// A streamState is what a Reader knows of the stream that it is in. The stores of
// shards hold its fields, under these names.
//
// A stream's CRC is linear: each block rotates it by a bit and adds its own. So a
// Reader that is adrift starts from zero, and at the stream's end works out what it
// should have started from.
type streamState struct {
	Level int    // the highest, if adrift
	CRC   uint32 // of the stream's earlier blocks

	Adrift bool   // the stream's start was not seen, so CRC covers only Blocks blocks
	Blocks int    // read while adrift
	Owing  bool   // such a stream has ended since,
	Owed   uint32 // and its unseen blocks must have had this CRC
}

type savedMark struct {
	Bit int64
	streamState
}

// MarshalJSON implements [json.Marshaler].
func (m Mark) MarshalJSON() ([]byte, error) { return json.Marshal(savedMark{m.Bit, m.stream}) }

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Mark) UnmarshalJSON(data []byte) error {
	var saved savedMark
	err := json.Unmarshal(data, &saved)
	*m = Mark{saved.Bit, saved.streamState}
	return err
}

// After returns m as it would be had its Reader gone on from earlier, which must
// mark the block at which that Reader started. It fails if a stream's CRC does.
func (m Mark) After(earlier Mark) (Mark, error) {
	if m.stream.Owing && m.stream.Owed != earlier.stream.CRC {
		return Mark{}, fmt.Errorf("bzip2: corrupt stream around byte %d: its blocks do not add up to its CRC", earlier.Bit/8)
	}
	if m.stream.Adrift {
		m.stream.Level, m.stream.CRC = earlier.stream.Level, m.stream.CRC^bits.RotateLeft32(earlier.stream.CRC, m.stream.Blocks)
	}
	return Mark{Bit: m.Bit, stream: streamState{Level: m.stream.Level, CRC: m.stream.CRC}}, nil
}

// Mark returns the start of the block that the last Read delivered from, for a
// Read never spans two. After io.EOF it marks the end.
func (r *Reader) Mark() Mark { return r.parser.current }

// NewReaderFrom returns a Reader that starts at a block. The next byte of r must
// be the one that holds the mark's bit.
func NewReaderFrom(r io.Reader, from Mark, workers int) *Reader {
	pipe := startPipeline(r, from.Bit/8, max(workers, 1))
	return &Reader{pipe: pipe, parser: parser{window: window{pipe: pipe, base: from.Bit / 8, pos: from.Bit}, stream: from.stream}}
}

// Find returns the first block that starts in the bytes of r from offset from up
// to offset to, or io.EOF. It tells a block from a false magic by decoding it and
// checking its CRC, and so passes over a corrupt block too.
func Find(r io.ReaderAt, from, to int64) (Mark, error) {
	var (
		data = make([]byte, readSize+lookahead)
		t    = trial{src: r}
	)
	for from < to {
		n, err := r.ReadAt(data, from)
		if err != nil && (n == 0 || !errors.Is(err, io.EOF)) {
			return Mark{}, err
		}
		clear(data[n:])
		found := findMagic(data)
		if found == noMagic {
			from += readSize
			continue
		}
		bit := from*8 + int64(found)
		if bit/8 >= to {
			break
		}
		if ok, err := t.isBlock(bit); ok || err != nil {
			return Mark{Bit: bit, stream: streamState{Level: maxBlock / levelSize, Adrift: true}}, err
		}
		from = bit/8 + 1
	}
	return Mark{}, io.EOF
}

// A trial holds the memory for trying out magics.
type trial struct {
	src      io.ReaderAt
	decoder  *decoder
	in, room []byte
}

func (t *trial) isBlock(bit int64) (bool, error) {
	if t.decoder == nil {
		t.decoder, t.in, t.room = new(decoder), make([]byte, maxBlockInput+overread), make([]byte, maxBlock+headroom)
	}
	for have, want := 0, readSize; ; have, want = want, min(2*want, maxBlockInput) {
		n, err := t.src.ReadAt(t.in[have:want], bit/8+int64(have))
		if err != nil && !errors.Is(err, io.EOF) {
			return false, err
		}
		_, fault := t.decoder.decode(t.in[:have+n], uint(bit%8), t.room)
		if !errors.Is(fault, errNeedInput) || have+n < want || want == maxBlockInput {
			return fault == nil, nil
		}
	}
}
