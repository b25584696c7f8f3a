package stats

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"

	"github.com/dustin/go-humanize"

	"github.com/lexmill/lexmill/ingest"
)

// DefaultMemory is the budget of a job that names none.
const DefaultMemory = 1 << 30

const (
	fixedMemory  = 10 << 20 // the program, the lemma table and bbolt
	leastTable   = 2 << 20  // below this, runs would hold little but the commonest words
	spillMemory  = 2 << 20  // a worker's zstd encoder
	workerMemory = ingest.WorkerMemory + spillMemory

	// A table may briefly take this many times its size: it is copied as it
	// grows, and sorted before it spills.
	tableHeadroom = 2

	// leastMemory is the least budget in which a job can run, on one worker.
	leastMemory = fixedMemory + workerMemory + tableHeadroom*leastTable
)

// CheckMemory reports whether a job can run in that many bytes.
func CheckMemory(memory int64) error {
	if memory < leastMemory {
		return fmt.Errorf("%s of memory is too little; it takes %dMiB or more", humanize.IBytes(uint64(max(memory, 0))), (leastMemory+1<<20-1)>>20)
	}
	return nil
}

// A budget is a job's memory, divided.
type budget struct {
	workers int
	table   int // bytes of counts that a worker holds before it spills
	fanIn   int // runs that a worker merges at once
	ranges  int // of words, to merge separately
}

// divide shares out memory, among as many of the workers as it has room for.
func divide(memory int64, workers int) (budget, error) {
	if memory == 0 {
		memory = DefaultMemory
	}
	if err := CheckMemory(memory); err != nil {
		return budget{}, err
	}
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	shared := memory - fixedMemory
	workers = int(min(int64(workers), shared/(leastMemory-fixedMemory)))
	each := shared / int64(workers)
	return budget{
		workers: workers,
		table:   int(min((each-workerMemory)/tableHeadroom, 1<<31-1)), // its offsets have 32 bits
		fanIn:   int(min(each/4/runBlockSize, 1024)),
		ranges:  8 * workers, // enough that uneven ones average out
	}, nil
}

// explainFullDisk says which disk is full, since the file that failed is gone.
func explainFullDisk(err error, store string) error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG) {
		return fmt.Errorf("%s: no room on its disk, which must hold the temporary runs and a new copy of the store; nothing was changed: %w", store, err)
	}
	return err
}
