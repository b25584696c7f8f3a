//go:build !unix

package build

func changeStamp(string) string { return "" }
