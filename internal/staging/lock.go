package staging

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// NewLock returns a lock, not yet taken, whose file is as open to other users as
// the umask lets any file be.
//
// The flock package would make a file that only its owner can open. Its option
// for another mode does not serve: on NFS it then gives up on any file that the
// umask has taken a bit from.
func NewLock(path string) (*flock.Flock, error) {
	f, err := os.Open(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("%w; the lock is another user's, and can be deleted while lexmill is not running", err)
	case errors.Is(err, fs.ErrNotExist):
		f, err = os.OpenFile(path, os.O_RDONLY|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, err
	}
	return flock.New(path, flock.SetFlag(os.O_RDONLY)), f.Close()
}
