//go:build unix

package build

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// changeStamp tells a file from one with the same size and modification time,
// as cp -p and rsync can leave it.
func changeStamp(path string) string {
	var stat unix.Stat_t
	if unix.Stat(path, &stat) != nil {
		return ""
	}
	return fmt.Sprint(stat.Ino, stat.Ctim.Nano())
}
