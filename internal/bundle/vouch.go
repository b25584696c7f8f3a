package bundle

// A file from another bundle is whole, so its own checks pass, and the answers are
// wrong. Only the manifest can tell. But SHA-256 over a store and the packed files
// would take many times as long as the rest of a command's start. Those files carry
// checksums already, so the manifest records these too, and opening compares them.

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
	"time"

	"github.com/lexmill/lexmill/store"
)

// A manifest may record no checksum for such a file. Its size is then compared, and
// its SHA-256 too if it is small, or is a packed file that is newer than the manifest
// by more than copying a bundle takes.
const (
	smallFile   = 2 << 20
	copyingTime = time.Minute
)

var errOtherContent = errors.New("damaged or edited: its SHA-256 is not the manifest's")

// compare goes by those of its size, SHA-256 and checksum that both Files have.
func (f File) compare(got File) error {
	differ := func(a, b string) bool { return a != b && a != "" && b != "" }
	switch {
	case got.Size != f.Size:
		return fmt.Errorf("damaged or edited: it has %d bytes, and the manifest says %d", got.Size, f.Size)
	case got.SHA256 != "" && got.SHA256 != f.SHA256, differ(got.Checksum, f.Checksum):
		return errOtherContent
	}
	return nil
}

func isPacked(name string) bool {
	return strings.HasSuffix(name, packedSuffix) && !strings.HasPrefix(name, ExportsFolder+"/")
}

// vouch compares a file that has been read, and has passed its own checks, with the
// manifest's record of it, if there is one.
func (f folder) vouch(name string, data []byte) error {
	i := index(f.outputs, name)
	if i < 0 {
		return nil
	}
	want, got := f.outputs[i], File{Size: int64(len(data))}
	switch {
	case isPacked(name) && want.Checksum != "":
		got.Checksum = hex.EncodeToString(data[max(len(data)-crc32.Size, 0):])
	case !isPacked(name) || got.Size <= smallFile || f.isNewer(name):
		got.SHA256 = fmt.Sprintf("%x", sha256.Sum256(data))
	}
	return want.compare(got)
}

func (f folder) isNewer(name string) bool {
	info := f.held[name].info
	return info != nil && !f.written.IsZero() && info.ModTime().Sub(f.written) > copyingTime
}

// vouchForStore is vouch for the store, which is never read whole.
func (f folder) vouchForStore() error {
	i := index(f.outputs, StoreFile)
	if i < 0 {
		return nil
	}
	path, want := f.path(StoreFile), f.outputs[i]
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	got := File{Size: info.Size()}
	if want.Checksum != "" {
		got.Checksum, err = storeChecksum(path)
	} else if got.Size <= smallFile {
		got, err = Digest(context.Background(), path)
	}
	if err != nil {
		return err
	}
	if err := want.compare(got); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// describeOutput returns the manifest's record of the output of that name, which is at path.
func describeOutput(ctx context.Context, name, path string) (f File, err error) {
	if f, err = Digest(ctx, path); err != nil {
		return f, err
	}
	f.Path, f.Credit = name, outputCredit
	f.Checksum, err = checksumOf(name, path)
	return f, err
}

// confirmOutput reads all of an output, and returns the manifest's record of it with
// any checksum that this lacks. Training on another file would make it the bundle's own.
func confirmOutput(ctx context.Context, want File, path string) (File, error) {
	got, err := Digest(ctx, path)
	if err != nil {
		return want, err
	}
	if err := want.compare(got); err != nil {
		return want, fmt.Errorf("%s: %w", path, err)
	}
	sum, err := checksumOf(want.Path, path)
	want.Checksum = cmp.Or(want.Checksum, sum)
	return want, err
}

// checksumOf returns the checksum that an output carries, or "" if its kind has none.
func checksumOf(name, path string) (string, error) {
	switch {
	case name == StoreFile:
		return storeChecksum(path)
	case isPacked(name):
		return packedChecksum(path)
	}
	return "", nil
}

// packedChecksum returns the CRC-32C that a packed file ends with.
func packedChecksum(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if _, err := f.Seek(-crc32.Size, io.SeekEnd); err != nil {
		return "", err
	}
	end, err := io.ReadAll(f)
	return hex.EncodeToString(end), err
}

func storeChecksum(path string) (string, error) {
	f, err := store.Open(path)
	if err != nil {
		return "", err
	}
	sum, err := f.Checksum()
	return sum, errors.Join(err, f.Close())
}
