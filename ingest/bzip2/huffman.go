package bzip2

const (
	maxCodeLen = 20
	maxSymbols = 256 + 2
	tableBits  = 10
)

// A symbol says what a Huffman code word does, in a form that needs no branch:
// move the byte at some place in the list to the front, and emit it some number
// of times. From the lowest byte up it holds:
//
//	the length of the code word
//	the place, which is 0 for a digit of a run
//	the weight: 1, or 2 for the digit RUNB, or 0 for the end of the block
//	0xff for a digit, whose weight doubles with each digit before it; else 0
//
// Zero is no symbol.
type symbol uint32

const (
	runA symbol = 0xff_01_00_00
	runB symbol = 0xff_02_00_00
	move symbol = 0x00_01_00_00
)

func (s symbol) length() uint { return uint(s & 63) }
func (s symbol) place() uint  { return uint(uint8(s >> 8)) }
func (s symbol) weight() uint { return uint(uint8(s >> 16)) }

// digitMask is all ones for a digit of a run, and otherwise zero.
func (s symbol) digitMask() uint { return uint(int32(s) >> 31) }

// symbolAt returns symbol i of an alphabet of n, without its length.
func symbolAt(i, n int) symbol {
	switch i {
	case 0:
		return runA
	case 1:
		return runB
	case n - 1:
		return 0
	}
	return move | symbol(i-1)<<8
}

// A code is a canonical Huffman code.
type code struct {
	// table is indexed by the next bits of input. It has zero for what is rare:
	// a longer word, an invalid one, and the end of the block.
	table [1 << tableBits]symbol

	// Padded to maxCodeLen bits, the words of length n or less are those below
	// limit[n]. Word w of length n is sorted[w+offset[n]].
	limit  [maxCodeLen + 1]uint32
	offset [maxCodeLen + 1]uint32
	sorted [maxSymbols]symbol
}

// read reads the word lengths of n symbols, each as steps from the one before.
func (c *code) read(r *bitReader, n int) error {
	var lengths [maxSymbols]uint8
	length := r.read(5)
	for i := range n {
		for {
			if length < 1 || length > maxCodeLen {
				return errCodeLength
			}
			if r.read(1) == 0 {
				break
			}
			length += 1 - 2*r.read(1)
		}
		lengths[i] = uint8(length)
	}
	c.build(lengths[:n])
	return nil
}

// build assigns the words. Lengths that no prefix code has give a code without
// words, which is a fault only if the block goes on to use it.
func (c *code) build(lengths []uint8) {
	var count, next [maxCodeLen + 1]uint32
	for _, n := range lengths {
		count[n]++
	}
	var word, index uint32
	for n := 1; n <= maxCodeLen; n++ {
		word <<= 1
		next[n], c.offset[n] = index, index-word
		word += count[n]
		index += count[n]
		c.limit[n] = word << (maxCodeLen - n)
	}
	clear(c.table[:])
	if word > 1<<maxCodeLen {
		clear(c.limit[:])
		return
	}
	for i, n := range lengths {
		s := symbolAt(i, len(lengths)) | symbol(n)
		c.sorted[next[n]] = s
		if n <= tableBits && s.weight() != 0 {
			word := next[n] - c.offset[n]
			span := c.table[word<<(tableBits-n) : (word+1)<<(tableBits-n)]
			for j := range span {
				span[j] = s
			}
		}
		next[n]++
	}
}

// search returns the symbol at the top of bits without using the table.
func (c *code) search(bits uint64) symbol {
	word := uint32(bits >> (64 - maxCodeLen))
	n := 1
	if word >= c.limit[tableBits] {
		n = tableBits + 1
	}
	for ; n <= maxCodeLen; n++ {
		if word < c.limit[n] {
			return c.sorted[word>>(maxCodeLen-n)+c.offset[n]]
		}
	}
	return 0
}
