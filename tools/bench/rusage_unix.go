//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

func peakMemory(p *os.ProcessState) int64 {
	peak := int64(p.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // int32 on 32-bit systems
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10 // the other systems count kibibytes
}
