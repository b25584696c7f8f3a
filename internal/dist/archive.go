package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"strings"
	"time"
)

// A folder is what one archive unpacks to.
type folder struct {
	name     string
	windows  bool
	modified time.Time
	files    []file
}

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// commitTime dates an archive's files. Without git, it is the first day that a
// zip file can hold.
func commitTime(info *debug.BuildInfo) time.Time {
	for _, s := range info.Settings {
		if t, err := time.Parse(time.RFC3339, s.Value); s.Key == "vcs.time" && err == nil {
			return t
		}
	}
	return time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)
}

func (f *folder) add(name string, mode fs.FileMode, path string) error {
	data, err := os.ReadFile(path)
	f.files = append(f.files, file{name, mode, data})
	return err
}

// addTrees adds files and folders of the checkout, but not the caches and hidden
// files that tools leave there, which git may ignore.
func (f *folder) addTrees(roots ...string) error {
	for _, root := range roots {
		err := fs.WalkDir(os.DirFS("."), root, func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() || strings.Contains(name, "/.") || strings.Contains(name, "/__pycache__/") {
				return err
			}
			return f.add(name, 0o644, name)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (f folder) writeTarGz(w io.Writer) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, file := range f.files {
		header := &tar.Header{Name: f.name + "/" + file.name, Mode: int64(file.mode), Size: int64(len(file.data)), ModTime: f.modified}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(file.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func (f folder) writeZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, file := range f.files {
		header := &zip.FileHeader{Name: f.name + "/" + file.name, Method: zip.Deflate, Modified: f.modified}
		header.SetMode(file.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(file.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
