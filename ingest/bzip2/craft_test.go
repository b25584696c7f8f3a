package bzip2

import (
	"bytes"
	"math/bits"
	"slices"
)

// A craftedBlock is a block of a kind that no encoder writes. Its column need
// not be that of any text, and all its code words are equally long.
type craftedBlock struct {
	column  []byte
	origin  int
	codeLen int // 9 if zero
	magics  int // planted among surplus selectors
	detours int // steps down and up again before the first code length

	randomised bool

	// patch replaces the values of fields, by name.
	patch map[string]uint64
}

// output decodes b's column by the textbook.
func (b craftedBlock) output() []byte {
	after := make([]int, len(b.column))
	for i := range after {
		after[i] = i
	}
	slices.SortStableFunc(after, func(i, j int) int { return int(b.column[i]) - int(b.column[j]) })
	var text, out []byte
	row, equal := b.origin, 0
	for range b.column {
		row = after[row]
		text = append(text, b.column[row])
	}
	if b.randomised {
		derandomise(text)
	}
	for _, c := range text {
		switch {
		case equal == runPrefix:
			out, equal = append(out, bytes.Repeat(out[len(out)-1:], int(c))...), 0
		case equal > 0 && c == out[len(out)-1]:
			out, equal = append(out, c), equal+1
		default:
			out, equal = append(out, c), 1
		}
	}
	return out
}

// symbols returns the byte values that b uses, and the numbers of its symbols
// but the last.
func (b craftedBlock) symbols() (used []byte, symbols []int) {
	used = slices.Compact(slices.Sorted(slices.Values(b.column)))
	list, run := slices.Clone(used), 0
	endRun := func() {
		for ; run > 0; run = (run - 1) / 2 {
			symbols = append(symbols, (run-1)%2)
		}
	}
	for _, c := range b.column {
		place := bytes.IndexByte(list, c)
		if place == 0 {
			run++
			continue
		}
		endRun()
		symbols = append(symbols, place+1)
		copy(list[1:], list[:place])
		list[0] = c
	}
	endRun()
	return used, symbols
}

// write appends b to w and returns its CRC.
func (b craftedBlock) write(w *bitWriter) uint32 {
	field := func(name string, width, value int) {
		if v, ok := b.patch[name]; ok {
			value = int(v)
		}
		w.write(width, uint64(value))
	}
	crc := bitwiseCRC(b.output())
	used, symbols := b.symbols()
	field("magic", magicBits, blockMagic)
	field("crc", 32, int(crc))
	field("randomised", 1, map[bool]int{true: 1}[b.randomised])
	field("origin", 24, b.origin)

	var sixteens int
	var values [16]uint64
	for _, c := range used {
		sixteens |= 0x8000 >> (c / 16)
		values[c/16] |= 0x8000 >> (c % 16)
	}
	field("sixteens", 16, sixteens)
	for _, v := range values {
		if v != 0 {
			w.write(16, v)
		}
	}

	// A magic and a zero bit read as selectors of the first three codes.
	const codes, perMagic = 3, magicBits + 1 - 20
	groups := len(symbols)/groupSize + 1
	field("codes", 3, codes)
	field("selectors", 15, groups+b.magics*perMagic)
	field("selector", 3, 0b110)
	for range groups - 1 {
		w.write(1, 0)
	}
	for range b.magics {
		w.write(magicBits+1, blockMagic<<1)
	}

	codeLen := max(b.codeLen, 9)
	for range codes {
		field("length", 5, codeLen)
		for range b.detours {
			w.write(4, 0b11_10)
		}
		for range len(used) + 2 {
			w.write(1, 0)
		}
	}
	for _, s := range symbols {
		field("symbol", codeLen, s)
	}
	field("end", codeLen, len(used)+1)
	return crc
}

// craft returns a stream of the blocks, and what it decodes to.
func craft(level byte, blocks ...craftedBlock) (stream, output []byte) {
	w := bitWriter{data: []byte{'B', 'Z', 'h', '0' + level}}
	var crc uint32
	for _, b := range blocks {
		crc = bits.RotateLeft32(crc, 1) ^ b.write(&w)
		output = append(output, b.output()...)
	}
	w.write(magicBits, endMagic)
	w.write(32, uint64(crc))
	return w.data, output
}

type bitWriter struct {
	data []byte
	free int // bits of the last byte
}

func (w *bitWriter) write(width int, v uint64) {
	for i := width - 1; i >= 0; i-- {
		if w.free == 0 {
			w.data, w.free = append(w.data, 0), 8
		}
		w.free--
		w.data[len(w.data)-1] |= byte(v>>i&1) << w.free
	}
}

func bitwiseCRC(p []byte) uint32 {
	crc := ^uint32(0)
	for _, c := range p {
		crc ^= uint32(c) << 24
		for range 8 {
			crc = crc<<1 ^ crc>>31*0x04c11db7
		}
	}
	return ^crc
}
