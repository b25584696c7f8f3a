//go:build !noasm

package bzip2

import "golang.org/x/sys/cpu"

// Each of the four inner loops has a version in assembly that does exactly what
// its twin in Go does, and needs the same of its caller.

func hasAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 }

func readGroup(c *column, h *code, r *bitReader) int {
	if hasAVX2() {
		return readGroupAVX2(c, h, r)
	}
	return readGroupGo(c, h, r)
}

func walk(u *unsorter, c *column) (arrived uint32) {
	if hasAVX2() {
		return walkAVX2(u, c)
	}
	return walkGo(u, c)
}

func findRun(p []byte) int {
	skipped := 0
	if hasAVX2() {
		skipped = skipPlainAVX2(p)
	}
	return skipped + findRunGo(p[skipped:])
}

func mirror(dst, src []byte) {
	done := 0
	if hasAVX2() {
		done = len(src) &^ 31
		mirrorAVX2(dst[:done], src[:done])
	}
	mirrorGo(dst[done:], src[done:])
}

//go:noescape
func readGroupAVX2(c *column, h *code, r *bitReader) int

//go:noescape
func walkAVX2(u *unsorter, c *column) (arrived uint32)

// skipPlainAVX2 returns where the first run starts in p, or else how far it
// could look, 32 bytes at a time.
//
//go:noescape
func skipPlainAVX2(p []byte) int

// mirrorAVX2 is mirrorGo for a multiple of 32 bytes.
//
//go:noescape
func mirrorAVX2(dst, src []byte)

// toFront has, for each of the first 32 places in the list, the shuffles that
// move its byte to the front. A shuffle cannot cross between the halves of a
// register, so there are two: of the list, and of the list with halves swapped.
//
//nolint:unused // readGroupAVX2 uses it.
var toFront = func() (shuffles [32][2][32]byte) {
	const zero = 0x80
	for place := range shuffles {
		for to := range 32 {
			from := to
			if to == 0 {
				from = place
			} else if to <= place {
				from = to - 1
			}
			crosses := (from ^ to) / 16
			shuffles[place][crosses][to] = byte(from % 16)
			shuffles[place][1-crosses][to] = zero
		}
	}
	return shuffles
}()
