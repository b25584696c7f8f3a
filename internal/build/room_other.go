//go:build !linux && !darwin && !windows

package build

func freeSpace(string) (int64, bool) { return 0, false }
