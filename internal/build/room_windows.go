package build

import "golang.org/x/sys/windows"

// freeSpace returns the bytes that a user may still write in dir.
func freeSpace(dir string) (int64, bool) {
	var free uint64
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	return int64(min(free, 1<<62)), err == nil
}
