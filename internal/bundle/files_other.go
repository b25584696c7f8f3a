//go:build !linux

package bundle

func askForHugePages([]byte) {}
