package bzip2_test

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/lexmill/lexmill/ingest/bzip2"
)

func ExampleNewReader() {
	const packed = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x99\x16\xc1\xaf\x00\x00\x01\x41\x80\x00\x10\x02" +
		"\x00\x9c\x00\x20\x00\x22\x18\x68\x30\x0a\x38\x43\x0b\xb9\x22\x9c\x28\x48\x4c\x8b\x60\xd7\x80"
	r := bzip2.NewReader(strings.NewReader(packed), runtime.GOMAXPROCS(0))
	defer r.Close()
	if _, err := io.Copy(os.Stdout, r); err != nil {
		fmt.Println(err)
	}
	// Output: otters
}
