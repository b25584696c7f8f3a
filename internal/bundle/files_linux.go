package bundle

import "golang.org/x/sys/unix"

// askForHugePages spares the page faults that are most of the cost of filling a
// large buffer. It is only advice, so a refusal does not matter.
func askForHugePages(buffer []byte) { _ = unix.Madvise(buffer, unix.MADV_HUGEPAGE) }
