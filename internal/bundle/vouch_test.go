package bundle

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestALargeFileWithNoChecksumIsHashedOnlyIfItIsNewer(t *testing.T) {
	dir, data := t.TempDir(), make([]byte, smallFile+1)
	path := filepath.Join(dir, "a.bin")
	if err := errors.Join(os.WriteFile(filepath.Join(dir, ManifestFile), nil, 0o666), os.WriteFile(path, data, 0o666)); err != nil {
		t.Fatal(err)
	}
	for later, want := range map[time.Duration]error{0: nil, time.Hour: errOtherContent} {
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(later)); err != nil {
			t.Fatal(err)
		}
		f := holdFolder(dir, []File{{Path: "a.bin", Size: smallFile + 1, SHA256: "another's"}})
		if err := f.vouch("a.bin", data); !errors.Is(err, want) {
			t.Errorf("written %v later: got %v, want %v", later, err, want)
		}
		if f.vouch("a.bin", data[1:]) == nil {
			t.Error("another size passes")
		}
		f.close()
	}
}
