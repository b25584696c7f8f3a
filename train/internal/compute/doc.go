// Package compute holds what makes training fast: the vector kernels, and one pool of
// workers.
//
// A kernel is an exported function, which checks its bounds and picks a routine; a
// routine in plain Go; and a twin of that in assembly. The twins have one signature and
// do the same operations in the same order, so a model does not depend on which of them
// ran. To that end the Go converts each product, which keeps the compiler from fusing it
// with the addition that follows. The build tag noasm leaves the assembly out.
//
// The Go is arranged by job, and the assembly by instruction set. Each set has three
// files: the routines, their declarations with the test of the processor, and stand-ins
// for the builds that lack them.
package compute
