package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// repeatDump writes to path a dump of at least size bytes made from source, and
// returns its size before compression. The reference bzip2 compresses it, into
// one stream, so that no contender meets its own encoder's output.
func repeatDump(ctx context.Context, path, source string, size int64) (int64, error) {
	var xml bytes.Buffer
	if err := decode(&xml, source); err != nil {
		return 0, err
	}
	repeated, n, err := repeatPages(xml.Bytes(), size)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", source, err)
	}
	f, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	cmd := exec.CommandContext(ctx, "bzip2", "-9")
	cmd.Stdin, cmd.Stdout = repeated, f
	_, err = run(cmd)
	return n, errors.Join(err, f.Close())
}

// repeatPages returns a dump with as many whole copies of xml's pages as it
// takes to reach size bytes, and its length.
func repeatPages(xml []byte, size int64) (io.Reader, int64, error) {
	start, end := bytes.Index(xml, []byte("<page>")), bytes.LastIndex(xml, []byte("</mediawiki>"))
	if start < 0 || end < start {
		return nil, 0, errors.New("not a whole MediaWiki dump: want <page> elements, then </mediawiki>")
	}
	parts := []io.Reader{bytes.NewReader(xml[:end])}
	n := int64(len(xml))
	for ; n < size; n += int64(end - start) {
		parts = append(parts, bytes.NewReader(xml[start:end]))
	}
	return io.MultiReader(append(parts, bytes.NewReader(xml[end:]))...), n, nil
}
