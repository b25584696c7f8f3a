package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/lexmill/lexmill/internal/staging"
)

func TestOnlyDamageIsCalledDamage(t *testing.T) {
	for cause, want := range map[error]string{
		syscall.ENOMEM:                            "cannot map it into memory",
		syscall.ENOLCK:                            "cannot lock it: ",
		syscall.ENODEV:                            "cannot lock it or map it",
		syscall.ENOSYS:                            "cannot lock it or map it",
		syscall.EPERM:                             "cannot lock it or map it",
		errors.New("madvise: invalid argument"):   "cannot lock it or map it",
		bolterrors.ErrChecksum:                    "damaged",
		errors.New("file size too small 4096"):    "damaged",
		os.NewSyscallError("map", syscall.EINVAL): "cannot lock it or map it",

		&fs.PathError{Op: "open", Path: "s.db", Err: syscall.EMFILE}: "open s.db",
	} {
		err := explainOpen("s.db", cause)
		if text := err.Error(); !strings.Contains(text, want) || !strings.Contains(text, "s.db") ||
			!errors.Is(err, cause) || errors.Is(err, ErrDamaged) != (want == "damaged") {
			t.Errorf("%v gives %q, want %q", cause, err, want)
		}
	}
}

func TestAStoreThatAnotherProgramHolds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	db, err := bolt.Open(path, 0o666, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, _, err := openFile(path); !errors.Is(err, staging.ErrLocked) || errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
