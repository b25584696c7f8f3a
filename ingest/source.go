package ingest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lexmill/lexmill/internal/input"
)

// A Source is a file or a folder to read.
type Source struct {
	Path     string // "-" is standard input
	Encoding string // a name such as windows-1252; UTF-8 if empty. A BOM overrides it.

	inFolder bool // it was found, not named
}

// List returns the files that the sources stand for, in reading order, and their
// total size, which is 0 if a pipe is among them. A folder stands for the files
// below it, other than those whose names begin with a dot, and __MACOSX,
// Thumbs.db, desktop.ini and _SUCCESS. A zip archive is listed as one file. It is an
// error for a file to occur twice, under whatever names.
func List(sources []Source) (files []Source, size int64, err error) {
	l := lister{seen: map[fileKey][]listed{}}
	for _, src := range sources {
		before := len(l.files)
		if err := l.add(src); err != nil {
			return nil, 0, err
		}
		if len(l.files) == before {
			return nil, 0, fmt.Errorf("%s: the folder holds no files", src.Path)
		}
	}
	switch {
	case len(l.files) == 0:
		return nil, 0, errors.New("no files to read")
	case l.piped:
		return l.files, 0, nil
	}
	return l.files, l.size, nil
}

type lister struct {
	files []Source
	size  int64
	piped bool
	seen  map[fileKey][]listed
}

// A fileKey narrows down the files that a new one could be the same as.
type fileKey struct{ size, modified int64 }

type listed struct {
	path string
	info fs.FileInfo
}

func (l *lister) add(src Source) error {
	stat := os.Stat
	if src.Path == input.Stdin {
		stat = func(string) (fs.FileInfo, error) { return os.Stdin.Stat() }
	}
	info, err := stat(src.Path)
	if err != nil {
		return err
	}
	var key fileKey
	if info.Mode().IsRegular() || info.IsDir() {
		key = fileKey{info.Size(), info.ModTime().UnixNano()}
	} else {
		l.piped = true
	}
	for _, earlier := range l.seen[key] { // which also ends a cycle of links
		if os.SameFile(earlier.info, info) {
			return fmt.Errorf("%s: given twice (first as %s), which would double its counts", src.Path, earlier.path)
		}
	}
	l.seen[key] = append(l.seen[key], listed{src.Path, info})
	if !info.IsDir() {
		l.files = append(l.files, src)
		l.size += info.Size()
		return nil
	}
	entries, err := os.ReadDir(src.Path)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if input.IsLitter(e.Name()) {
			continue
		}
		if err := l.add(Source{filepath.Join(src.Path, e.Name()), src.Encoding, true}); err != nil {
			return err
		}
	}
	return nil
}
