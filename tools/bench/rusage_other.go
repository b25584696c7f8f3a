//go:build !unix

package main

import "os"

// peakMemory is unknown here: the state of a finished process holds only its times.
func peakMemory(*os.ProcessState) int64 { return 0 }
