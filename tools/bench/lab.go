package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

const corpus = "bench"

// A lab is a temporary folder with a freshly built lexmill in it.
type lab struct {
	dir      string
	report   io.Writer
	progress io.Writer
}

// lexmill has the ending that Windows needs and other systems ignore.
func (l *lab) lexmill() string { return filepath.Join(l.dir, "lexmill.exe") }

// store has a folder to itself, so that the folder's size is the disk in use.
func (l *lab) store() string { return filepath.Join(l.dir, "store", "stats.db") }

func (l *lab) build(ctx context.Context) error {
	fmt.Fprintln(l.progress, "building lexmill")
	cmd := exec.CommandContext(ctx, "go", "build", "-o", l.lexmill(), "github.com/lexmill/lexmill/cmd/lexmill")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	_, err := run(cmd)
	return err
}

// count runs "lexmill count" with the given flags and files, into a new store.
func (l *lab) count(ctx context.Context, args ...string) (cost, error) {
	dir := filepath.Dir(l.store())
	if err := os.RemoveAll(dir); err != nil {
		return cost{}, err
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return cost{}, err
	}
	args = slices.Concat([]string{"count", "--quiet", "--store", l.store(), "--corpus", corpus}, args)
	cmd := exec.CommandContext(ctx, l.lexmill(), args...)
	cmd.Env = append(os.Environ(), "TMPDIR="+dir, "TMP="+dir)
	stop := watchSize(dir)
	c, err := run(cmd)
	c.peakDisk = stop()
	c.storeSize = folderSize(dir)
	return c, err
}

// types returns the number of word types in the store that count last wrote.
func (l *lab) types(ctx context.Context) (int64, error) {
	var lines lineCounter
	cmd := exec.CommandContext(ctx, l.lexmill(), "export", "counts", "--store", l.store(), "--corpus", corpus, "--format", "tsv")
	cmd.Stdout = &lines
	_, err := run(cmd)
	return int64(lines) - 1, err // the first is the header
}

type lineCounter int64

func (n *lineCounter) Write(p []byte) (int, error) {
	*n += lineCounter(bytes.Count(p, []byte("\n")))
	return len(p), nil
}

// A cost is what one process used. Sizes are in bytes.
type cost struct {
	wall, cpu  time.Duration
	peakMemory int64 // resident; 0 where the system does not tell

	peakDisk, storeSize int64 // of a count only
}

// run measures a command. Unless cmd says otherwise, its output goes to the
// null device.
func run(cmd *exec.Cmd) (cost, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second // a killed peer's workers may keep the pipe open
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, bytes.TrimSpace(stderr.Bytes()))
	}
	p := cmd.ProcessState
	return cost{wall: time.Since(start), cpu: p.UserTime() + p.SystemTime(), peakMemory: peakMemory(p)}, nil
}

// watchSize samples a folder's size until stop is called, which returns the
// largest. A peak between two samples is missed.
func watchSize(dir string) (stop func() int64) {
	result := make(chan int64)
	go func() {
		var peak int64
		for tick := time.Tick(50 * time.Millisecond); ; {
			select {
			case <-tick:
				peak = max(peak, folderSize(dir))
			case result <- peak:
				return
			}
		}
	}()
	return func() int64 { return max(<-result, folderSize(dir)) }
}

// folderSize adds up the files under dir. It ignores errors, because files
// come and go as it looks.
func folderSize(dir string) (size int64) {
	_ = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return nil
	})
	return size
}
