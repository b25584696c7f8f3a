// Package packed saves read-only tables in a form that needs no parsing.
//
// Decoding WordNet into Go maps takes about a second, and a command must answer
// in a tenth of that. So a table is a few flat arrays, a file holds those arrays
// as they lie in memory, and loading one points slices into its bytes:
//
//	"lexmill " kind    padded with zeros to 24 bytes
//	version            uint64
//	arrays             each a uint64 size in bytes, then that many, padded to 8
//	checksum           uint32, the CRC-32C of all before it
//
// Numbers are little-endian, as on every platform that lexmill builds for. The
// checksum finds damage. Each part also checks its own offsets, so that no file
// at all can make a look-up panic or loop. A bundle's manifest records the last four
// bytes, to tell one whole file from another, so every version must end with them.
package packed

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"unsafe"

	"github.com/lexmill/lexmill/store"
)

// ErrDamaged means that a file is not whole, or contradicts itself.
var ErrDamaged = errors.New("the file is damaged; build the bundle again")

// A Format is a kind of file, of at most 16 bytes, and the version of its layout.
type Format struct {
	Kind    string
	Version uint64
}

// A Part is a pointer to an Array, Lists, Strings or Index.
type Part interface {
	// arrays returns the bytes of the part's arrays.
	arrays() [][]byte
	// adopt takes the part's arrays from next, and reports whether they agree.
	adopt(next func() []byte) bool
}

const (
	magicSize = 24
	word      = 8 // the size of a length, and the alignment of an array
)

func (f Format) magic() []byte {
	magic := make([]byte, magicSize)
	copy(magic, "lexmill "+f.Kind)
	return magic
}

// Save writes the parts as one file.
func (f Format) Save(w io.Writer, parts ...Part) error {
	chunks := [][]byte{binary.LittleEndian.AppendUint64(f.magic(), f.Version)}
	for _, p := range parts {
		for _, a := range p.arrays() {
			chunks = append(chunks, binary.LittleEndian.AppendUint64(nil, uint64(len(a))), a, make([]byte, padding(len(a))))
		}
	}
	var sum uint32
	for _, c := range chunks {
		if _, err := w.Write(c); err != nil {
			return err
		}
		sum = checksum(sum, c)
	}
	return binary.Write(w, binary.LittleEndian, sum)
}

// Load points the parts into data, which must not change afterwards.
func (f Format) Load(data []byte, parts ...Part) error {
	if !bytes.HasPrefix(data, f.magic()) {
		return fmt.Errorf("not a lexmill %s file", f.Kind)
	}
	end := len(data) - crc32.Size
	if end < magicSize+word {
		return ErrDamaged
	}
	if v := binary.LittleEndian.Uint64(data[magicSize:]); v > f.Version {
		return fmt.Errorf("%w: it has format %d, and this release reads up to %d", store.ErrNewer, v, f.Version)
	}
	if checksum(0, data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return ErrDamaged
	}
	if uintptr(unsafe.Pointer(&data[0]))%word != 0 {
		data = bytes.Clone(data)
	}
	rest := data[magicSize+word : end]
	whole := len(rest)%word == 0
	next := func() []byte {
		if whole = whole && len(rest) > 0 && binary.LittleEndian.Uint64(rest) <= uint64(len(rest)-word); !whole {
			return nil
		}
		size := int(binary.LittleEndian.Uint64(rest))
		array := rest[word : word+size]
		rest = rest[word+size+padding(size):]
		return array
	}
	for _, p := range parts {
		if !p.adopt(next) {
			return ErrDamaged
		}
	}
	if !whole || len(rest) > 0 {
		return ErrDamaged
	}
	return nil
}

func padding(size int) int { return -size & (word - 1) }

func checksum(sum uint32, data []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), data)
}
