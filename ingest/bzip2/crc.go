package bzip2

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
)

// bzip2's CRC is the IEEE one with the bits of each byte, and of the result, in
// the opposite order. Mirroring the data first lets hash/crc32 do the work with
// the processor's own instructions.

// crcChunk bytes are mirrored at a time, few enough to stay in the first cache.
const crcChunk = 8 << 10

// checksum returns the CRC of b's output. It needs two chunks of scratch.
func (b *block) checksum(scratch []byte) uint32 {
	mirrored, expanded := scratch[:crcChunk], scratch[crcChunk:2*crcChunk]
	var crc uint32
	for p, rest := b.out, b.rest; ; {
		if len(p) == 0 {
			if p = expanded[:rest.read(expanded)]; len(p) == 0 {
				return bits.Reverse32(crc)
			}
		}
		n := min(len(p), crcChunk)
		mirror(mirrored[:n], p[:n])
		crc = crc32.Update(crc, crc32.IEEETable, mirrored[:n])
		p = p[n:]
	}
}

// mirrorGo copies src to dst, which is as long, reversing the bits of each byte.
func mirrorGo(dst, src []byte) {
	i := 0
	for ; i+8 <= len(src); i += 8 {
		binary.BigEndian.PutUint64(dst[i:i+8], bits.Reverse64(binary.LittleEndian.Uint64(src[i:i+8])))
	}
	for ; i < len(src); i++ {
		dst[i] = bits.Reverse8(src[i])
	}
}
