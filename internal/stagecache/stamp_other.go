//go:build !unix

package stagecache

func changeStamp(string) string { return "" }
