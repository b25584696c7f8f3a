//go:build !amd64 || noasm

package bzip2

// The four inner loops, where there is no assembly for them.

func readGroup(c *column, h *code, r *bitReader) int { return readGroupGo(c, h, r) }

func walk(u *unsorter, c *column) (arrived uint32) { return walkGo(u, c) }

func findRun(p []byte) int { return findRunGo(p) }

func mirror(dst, src []byte) { mirrorGo(dst, src) }
