//go:build linux || darwin

package build

import "golang.org/x/sys/unix"

// freeSpace returns the bytes that a user may still write in dir. Some network
// and virtual file systems claim to have no blocks at all.
func freeSpace(dir string) (int64, bool) {
	var fs unix.Statfs_t
	err := unix.Statfs(dir, &fs)
	return int64(min(float64(fs.Bavail)*float64(fs.Bsize), 1<<62)), err == nil && fs.Blocks > 0
}
