package bzip2

import (
	"encoding/binary"
	"math/bits"
)

// In a block's text, four equal bytes are followed by a count of further copies.
const runPrefix = 4

// An expander turns text into output, any amount at a time.
type expander struct {
	text  []byte
	value byte // of the run being delivered
	count int  // what is left of that run
}

// read fills p as far as the text allows.
func (e *expander) read(p []byte) int {
	room := p
	for len(room) > 0 {
		if e.count > 0 {
			n := min(e.count, len(room))
			fill(room[:n], e.value)
			room, e.count = room[n:], e.count-n
			continue
		}
		if len(e.text) == 0 {
			break
		}
		// Look just far enough to see any run that starts within reach.
		plain := findRun(e.text[:min(len(e.text), len(room)+runPrefix-1)])
		n := copy(room, e.text[:plain])
		room, e.text = room[n:], e.text[n:]
		if len(room) > 0 && len(e.text) > 0 {
			e.value, e.count, e.text = e.text[0], runPrefix, e.text[runPrefix:]
			if len(e.text) > 0 {
				e.count, e.text = e.count+int(e.text[0]), e.text[1:]
			}
		}
	}
	return len(p) - len(room)
}

// expandInPlace expands the last n bytes of buf into its start, until the output
// has all but caught up with the text. A block can grow fifty-fold, so the rest
// is left unexpanded.
func expandInPlace(buf []byte, n int) (out []byte, rest expander) {
	const minGap = 1 << 10
	rest.text = buf[len(buf)-n:]
	for {
		gap := buf[len(out) : len(buf)-len(rest.text)]
		n := rest.read(gap)
		out = buf[:len(out)+n]
		if n < minGap {
			return out, rest
		}
	}
}

const everyByte = 0x01_01_01_01_01_01_01_01

func fill(p []byte, b byte) {
	for ; len(p) >= 8; p = p[8:] {
		binary.LittleEndian.PutUint64(p, uint64(b)*everyByte)
	}
	for i := range p {
		p[i] = b
	}
}

// findRunGo returns where four equal bytes first start in p, or len(p).
func findRunGo(p []byte) int {
	i := 0
	for ; i+8+runPrefix-1 <= len(p); i += 8 {
		q := p[i : i+8+runPrefix-1]
		w := binary.LittleEndian.Uint64(q)
		differ := (w ^ binary.LittleEndian.Uint64(q[1:])) |
			(w ^ binary.LittleEndian.Uint64(q[2:])) |
			(w ^ binary.LittleEndian.Uint64(q[3:]))
		if zero := (differ - everyByte) &^ differ & (0x80 * everyByte); zero != 0 {
			return i + bits.TrailingZeros64(zero)/8
		}
	}
	for ; i+runPrefix <= len(p); i++ {
		if binary.LittleEndian.Uint32(p[i:]) == uint32(p[i])*0x01_01_01_01 {
			return i
		}
	}
	return len(p)
}
