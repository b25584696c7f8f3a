package stats

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A vocabulary numbers distinct keys from 0, in order of arrival.
//
// It is on the path of every token, where a Go map would hash the key, follow a
// pointer to compare it, and give the collector millions of strings to trace.
// Nine tokens in ten have at most eight bytes, so here a slot holds a key's
// first eight as an integer, and for those one comparison settles the matter.
type vocabulary struct {
	slots []slot   // open addressing; a power of two, at most half full
	keys  []byte   // end to end
	ends  []uint32 // key i is keys[ends[i]:ends[i+1]]

	seed       maphash.Seed
	multiplier uint64
}

type slot struct {
	head uint64 // the key's first eight bytes, little-endian, padded with zeros
	tag  uint32 // zero if empty; shortTag; or for a longer key, part of its hash
	id   uint32
}

const (
	headSize = 8
	shortTag = 1 // no key has a zero byte, so a short one's head is all of it
	slotSize = 16
)

func newVocabulary() vocabulary {
	return vocabulary{slots: make([]slot, 1<<10), ends: []uint32{0}, seed: maphash.MakeSeed(), multiplier: rand.Uint64() | 1}
}

func (v *vocabulary) len() int { return len(v.ends) - 1 }

func (v *vocabulary) key(id uint32) []byte { return v.keys[v.ends[id]:v.ends[id+1]] }

// size returns the bytes in use. Slots count as four a key, the most there are.
func (v *vocabulary) size() int { return len(v.keys) + v.len()*(4+4*slotSize) }

func (v *vocabulary) reset() {
	clear(v.slots)
	v.keys, v.ends = v.keys[:0], v.ends[:1]
}

func (v *vocabulary) hashShort(head uint64) uint64 {
	hi, lo := bits.Mul64(head^0x9E3779B97F4A7C15, v.multiplier)
	return (hi ^ lo) * 0x9E3779B97F4A7C15 >> 32
}

// findShort returns the number of the key that is all in head, if it has one.
func (v *vocabulary) findShort(head uint64) (id uint32, ok bool) {
	mask := uint64(len(v.slots) - 1)
	for i := v.hashShort(head); ; i++ {
		s := &v.slots[i&mask]
		if s.head == head && s.tag == shortTag {
			return s.id, true
		}
		if s.tag == 0 {
			return 0, false
		}
	}
}

// locate returns the slot that key would have, and where the search for it starts.
func (v *vocabulary) locate(key []byte) (s slot, start uint64) {
	s.head = head(key)
	if len(key) <= headSize {
		s.tag = shortTag
		return s, v.hashShort(s.head)
	}
	s.tag = uint32(maphash.Bytes(v.seed, key)) | 1<<31
	return s, uint64(s.tag)
}

func head(key []byte) uint64 {
	var padded [headSize]byte
	copy(padded[:], key)
	return binary.LittleEndian.Uint64(padded[:])
}

// intern returns the number of key, giving it the next one if it is new.
func (v *vocabulary) intern(key []byte) (id uint32, isNew bool) {
	want, i := v.locate(key)
	mask := uint64(len(v.slots) - 1)
	for ; v.slots[i&mask].tag != 0; i++ {
		s := &v.slots[i&mask]
		if s.head == want.head && s.tag == want.tag && (s.tag == shortTag || bytes.Equal(v.key(s.id), key)) {
			return s.id, false
		}
	}
	want.id = uint32(v.len())
	v.slots[i&mask] = want
	v.keys = append(v.keys, key...)
	v.ends = append(v.ends, uint32(len(v.keys)))
	if 2*v.len() > len(v.slots) {
		v.grow()
	}
	return want.id, true
}

func (v *vocabulary) grow() {
	old := v.slots
	v.slots = make([]slot, 2*len(old))
	mask := uint64(len(v.slots) - 1)
	for _, s := range old {
		i := uint64(s.tag)
		switch s.tag {
		case 0:
			continue
		case shortTag:
			i = v.hashShort(s.head)
		}
		for v.slots[i&mask].tag != 0 {
			i++
		}
		v.slots[i&mask] = s
	}
}

// sorted returns the keys' numbers in the byte order of the keys.
func (v *vocabulary) sorted() []uint32 {
	// Sorting the heads, which are at hand, spares most visits to the keys.
	order := make([]slot, 0, v.len())
	for _, s := range v.slots {
		if s.tag != 0 {
			order = append(order, slot{head: bits.ReverseBytes64(s.head), id: s.id})
		}
	}
	slices.SortFunc(order, func(a, b slot) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return bytes.Compare(v.key(a.id), v.key(b.id))
	})
	ids := make([]uint32, len(order))
	for i, s := range order {
		ids[i] = s.id
	}
	return ids
}
