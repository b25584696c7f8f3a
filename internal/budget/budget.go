// Package budget knows what memory the stages of a count need, and shares it out.
package budget

import (
	"fmt"
	"runtime"

	"github.com/dustin/go-humanize"
)

const (
	// Bzip2Worker is the most that a bzip2.Reader holds for each of its workers,
	// whatever the input. It covers a decoder, the worker's share of the queue, and
	// the buffers that a Reader has only one of.
	Bzip2Worker = 12 << 20
	// ReadWorker is what package ingest needs for each worker, on pages of real sizes.
	ReadWorker = Bzip2Worker + 4<<20
	// RunBlock is the size of a block of a run, before it is compressed.
	RunBlock = 32 << 10
)

const (
	fixedMemory  = 10 << 20 // the program, the lemma table and bbolt
	leastTable   = 2 << 20  // below this, runs would hold little but the commonest words
	spillMemory  = 2 << 20  // a worker's zstd encoder
	workerMemory = ReadWorker + spillMemory

	// A table may briefly take this many times its size: it is copied as it
	// grows, and sorted before it spills.
	tableHeadroom = 2

	// Least is the least budget in which a job can run, on one worker.
	Least = fixedMemory + workerMemory + tableHeadroom*leastTable
)

// Check reports whether a job can run in that many bytes.
func Check(memory int64) error {
	if memory < Least {
		return fmt.Errorf("%s of memory is too little; it takes %dMiB or more", humanize.IBytes(uint64(max(memory, 0))), (Least+1<<20-1)>>20)
	}
	return nil
}

// A Plan is a job's memory, divided.
type Plan struct {
	Workers int
	Table   int // bytes of counts that a worker holds before it spills
	FanIn   int // runs that a worker merges at once
	Ranges  int // of words, to merge separately
}

// Divide shares out memory, among as many of the workers as it has room for.
func Divide(memory int64, workers int) (Plan, error) {
	if err := Check(memory); err != nil {
		return Plan{}, err
	}
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	shared := memory - fixedMemory
	workers = int(min(int64(workers), shared/(Least-fixedMemory)))
	each := shared / int64(workers)
	return Plan{
		Workers: workers,
		Table:   int(min((each-workerMemory)/tableHeadroom, 1<<31-1)), // its offsets have 32 bits
		FanIn:   int(min(each/4/RunBlock, 1024)),
		Ranges:  8 * workers, // enough that uneven ones average out
	}, nil
}
