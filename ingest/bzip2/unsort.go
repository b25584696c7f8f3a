package bzip2

// Inverting the Burrows-Wheeler transform is a walk. Each row gives a byte of
// the text and leads to the row of the byte before it. The rows are too many for
// the near caches, so a single walk spends its time waiting for one load after
// another.
//
// But a walk can start anywhere. Every 256th row, counting from the origin, is
// made a station, and the text falls into pieces that run from one station to
// the next. Several lanes walk a piece each, in step, so that their loads
// overlap. Nobody knows yet where a piece belongs, only which station it ends
// at, so following those from the origin afterwards puts the pieces in order.

const (
	lanes   = 16
	spacing = 256 // rows from one station to the next

	// While every lane is busy, none can have walked more than its share of the
	// rows. The odd number of cache lines keeps the lanes in different sets.
	laneSize = (maxBlock/lanes/64 + 1 | 1) * 64
)

// A piece is the text walked from one station.
type piece struct {
	from, to uint32 // its bytes in the trails
	end      uint32 // the row it led to: a station, unless the lanes stopped first
}

// An unsorter is the working memory of the walk.
type unsorter struct {
	first  [256]uint32   // the first row whose rotation starts with each byte
	at     [lanes]uint32 // each lane's next row
	pieces [maxBlock/spacing + 1]piece
	trails [lanes * laneSize]byte // what each lane has passed, from its end down
}

// scratch returns memory that is idle between calls of unsort.
func (u *unsorter) scratch() []byte { return u.trails[:] }

// unsort fills text, which is as long as c, with the rotation at row origin.
func (u *unsorter) unsort(text []byte, c *column, origin uint32) {
	var sum uint32
	for b, next := range c.next {
		u.first[b] = sum
		sum += next >> 8
	}
	phase := origin % spacing
	u.walkPieces(c, phase)

	left, row := len(text), origin
	for {
		if row%spacing == phase {
			p := u.pieces[row/spacing]
			left -= int(p.to - p.from)
			copy(text[left:], u.trails[p.from:p.to])
			row = p.end
			if p.to > p.from && row%spacing == phase {
				if row == origin {
					break
				}
				continue
			}
		}
		held := c.rows[row]
		left--
		text[left] = byte(held)
		if row = u.first[byte(held)] + held>>8; row == origin {
			break
		}
	}

	// A periodic text leads back to the origin after one period.
	if left > 0 {
		for n := copy(text, text[left:]); n < len(text); n *= 2 {
			copy(text[n:], text[:n])
		}
	}
}

// walkPieces walks from the stations, the rows that are phase modulo spacing,
// until there is none left to keep a lane busy. That leaves the last few pieces
// unfinished, and those of a small block empty.
func (u *unsorter) walkPieces(c *column, phase uint32) {
	pieces := u.pieces[:(uint32(c.n)-phase+spacing-1)/spacing]
	if len(pieces) < lanes {
		for i := range pieces {
			pieces[i] = piece{end: uint32(i)*spacing + phase}
		}
		return
	}

	var walking [lanes]*piece
	started, left := 0, uint32(laneSize)
	start := func(lane uint32) {
		walking[lane] = &pieces[started]
		walking[lane].to = lane*laneSize + left
		u.at[lane] = uint32(started)*spacing + phase
		started++
	}
	finish := func(lane uint32) {
		walking[lane].from, walking[lane].end = lane*laneSize+left, u.at[lane]
	}
	for lane := range uint32(lanes) {
		start(lane)
	}
	for busy := true; busy; {
		left = walk(u, c, left, phase)
		for lane := range uint32(lanes) {
			if u.at[lane]%spacing != phase {
				continue
			}
			if started == len(pieces) {
				busy = false
				break
			}
			finish(lane)
			start(lane)
		}
	}
	for lane := range uint32(lanes) {
		finish(lane)
	}
}

// walkGo steps all lanes until one or more are at a station. It is given the
// room left in each trail, and returns what is left then.
func walkGo(u *unsorter, c *column, left, phase uint32) uint32 {
	for arrived := false; !arrived; {
		left--
		trail := uint(left)
		for lane := range lanes {
			held := c.rows[u.at[lane]]
			u.trails[trail] = byte(held)
			trail += laneSize
			row := u.first[byte(held)] + held>>8
			u.at[lane] = row
			if row%spacing == phase {
				arrived = true
			}
		}
	}
	return left
}
