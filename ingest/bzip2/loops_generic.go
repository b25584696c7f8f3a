package bzip2

func readGroup(c *column, h *code, r *bitReader) int { return readGroupGo(c, h, r) }

func walk(u *unsorter, c *column, left, phase uint32) uint32 { return walkGo(u, c, left, phase) }

func findRun(p []byte) int { return findRunGo(p) }

func mirror(dst, src []byte) { mirrorGo(dst, src) }
