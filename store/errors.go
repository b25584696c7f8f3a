package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/lexmill/lexmill/internal/staging"
)

// Failures that a caller may act on, to be told apart with [errors.Is].
var (
	// ErrLocked means that another process is writing the store. Package stats
	// returns it too.
	ErrLocked = staging.ErrLocked
	// ErrDamaged means that the file is not a store, or no longer a whole one.
	ErrDamaged = errors.New("not a lexmill store, or a damaged one")
	// ErrNewer means that a later release of lexmill wrote the store.
	ErrNewer = errors.New("written by a newer lexmill")
	// ErrNoCorpus means that the store has no corpus of the name asked for.
	ErrNoCorpus = errors.New("no such corpus")
)

// explainOpen words an error of bbolt's Open, which opens, locks and maps a file
// before it looks inside. Only what it finds there is damage.
func explainOpen(path string, err error) error {
	_, namesFile := errors.AsType[*fs.PathError](err)
	errno, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s: %w", path, ErrLocked)
	case namesFile:
		return err
	case errno == syscall.ENOMEM:
		return fmt.Errorf("%s: cannot map it into memory: %w; a store needs address space of its own size, so raise the limit (ulimit -v)", path, err)
	case errno == syscall.ENOLCK:
		return fmt.Errorf("%s: cannot lock it: %w; keep the store on a file system that has locks, such as a local disk", path, err)
	case fromSystem, strings.HasPrefix(err.Error(), "madvise: "): // which bbolt does not wrap
		return fmt.Errorf("%s: cannot lock it or map it into memory: %w; keep the store on a file system that allows both, such as a local disk", path, err)
	}
	return fmt.Errorf("%s: %w: %w", path, ErrDamaged, err)
}
