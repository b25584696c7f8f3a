package bzip2

import "encoding/binary"

// The textbook decoder branches on every symbol, between a digit of a run and a
// move-to-front, and guesses wrong about as often as right. It then makes two
// more passes to count the bytes and link the rows.
//
// Here every symbol takes one path: move a byte to the front (for a digit, the
// one already there) and append some rows of it. A fixed number of rows is
// written whatever the count, and the next symbol overwrites the surplus. Each
// row carries its byte's rank, which is all that inverting the transform needs.

const (
	groupSize = 50 // symbols to a selector
	// maxBurst is the most rows that a symbol may write without a check.
	maxBurst = 8
)

// How a group of symbols ended.
const (
	groupMore    = iota // all its symbols were read
	groupLast           // at the end of the block
	groupInvalid        // at bits that are no code word
	groupTooLong        // at a run that goes past maxBlock
)

// A column is the last column of a block's sorted rotations, as far as it has
// been read. A row holds its byte, and above that its rank: the number of
// earlier rows with the same byte.
type column struct {
	n      uint        // rows so far
	digits uint        // of the current run so far
	list   [256]byte   // the move-to-front list
	next   [256]uint32 // for each byte, what its next row will hold
	rows   [maxBlock + (groupSize+1)*maxBurst]uint32
}

// reset empties c and reads which byte values are in use. It returns how many.
func (c *column) reset(r *bitReader) (used int) {
	c.n, c.digits = 0, 0
	for b := range c.next {
		c.next[b] = uint32(b)
	}
	sixteens := r.read(16)
	for high := range 16 {
		if sixteens&(0x8000>>high) == 0 {
			continue
		}
		values := r.read(16)
		for low := range 16 {
			if values&(0x8000>>low) != 0 {
				c.list[used] = byte(high<<4 | low)
				used++
			}
		}
	}
	return used
}

// readGroupGo reads a group of symbols in the code h and appends their rows.
// It needs c.n to be at most maxBlock and r not to have overrun.
func readGroupGo(c *column, h *code, r *bitReader) int {
	var group [groupSize]symbol
	n, status := h.decode(&group, r)
	if !c.extend(group[:n]) {
		return groupTooLong
	}
	return status
}

// decode reads up to a group of symbols, and returns how many and why no more.
func (c *code) decode(group *[groupSize]symbol, r *bitReader) (n, status int) {
	data, pos := r.data, r.pos
	ahead := bitsAt(data, pos)
	for i := range group {
		s := c.table[ahead>>(64-tableBits)]
		if s == 0 {
			if s = c.search(ahead); s == 0 {
				r.pos = pos + maxCodeLen
				return i, groupInvalid
			}
			if s.isEnd() {
				r.pos = pos + s.length()
				return i, groupLast
			}
		}
		group[i] = s
		// Loading from before this word, not after it, overlaps the load with
		// the look-up.
		ahead = bitsAt(data, pos) << s.length()
		pos += s.length()
	}
	r.pos = pos
	return groupSize, groupMore
}

// extend appends the rows of some symbols, unless a run goes past maxBlock.
func (c *column) extend(symbols []symbol) bool {
	// The first 16 bytes of the list stay in two words, the front lowest.
	lo, hi := binary.LittleEndian.Uint64(c.list[:]), binary.LittleEndian.Uint64(c.list[8:])
	n, digits := c.n, c.digits
	for _, s := range symbols {
		place, word := s.place(), lo
		if place >= 8 {
			word = hi
		}
		b := byte(word >> (place % 8 * 8))
		if place >= 16 {
			b = c.list[place]
			c.list[15] = byte(hi >> 56)
			copy(c.list[16:place+1], c.list[15:place])
			place = 15
		}
		hi = blend(hi, hi<<8|lo>>56, moved[place][1])
		lo = blend(lo, lo<<8|uint64(b), moved[place][0])

		digits &= s.digitMask()
		count := s.weight() << (digits & 63)
		digits -= s.digitMask()

		row := c.next[b]
		c.next[b] = row + uint32(count)<<8
		burst := (*[4]uint32)(c.rows[n:])
		burst[0], burst[1], burst[2], burst[3] = row, row+1<<8, row+2<<8, row+3<<8
		if count > 4 {
			if count > maxBurst && n+count > maxBlock {
				return false
			}
			for i := range c.rows[n : n+count] {
				c.rows[n+uint(i)] = row + uint32(i)<<8
			}
		}
		n += count
	}
	binary.LittleEndian.PutUint64(c.list[:], lo)
	binary.LittleEndian.PutUint64(c.list[8:], hi)
	c.n, c.digits = n, digits
	return true
}

// moved masks the bytes of the list's first two words that change when the byte
// at a place goes to the front.
var moved = func() (masks [16][2]uint64) {
	for place := range masks {
		for i := range place + 1 {
			masks[place][i/8] |= 0xff << (i % 8 * 8)
		}
	}
	return masks
}()
