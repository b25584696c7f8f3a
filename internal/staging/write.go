package staging

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// WriteFile replaces the file at path with what write produces, unless that
// fails. A device or a pipe cannot be replaced, and is written to directly.
func WriteFile(path string, write func(io.Writer) error) (err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return Create(path, write)
	}
	area, err := BeginFile(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, area.Close()) }()
	if err := Create(area.New, write); err != nil {
		return err
	}
	return area.Commit()
}

// BeginFile is Begin for a target that is to be a file.
func BeginFile(target string) (*Area, error) {
	if _, name := filepath.Split(target); name == "" {
		return nil, fmt.Errorf("%s names a folder, where a file is needed", target)
	}
	return Begin(target)
}

// Create writes a file in place, as suits one that is inside an Area.
func Create(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(write(f), f.Close())
}

// Move renames a file, folder or link, and syncs the folder that it arrives in.
func Move(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return flush(filepath.Dir(to), true)
}

// CopyOf returns a function that writes the contents of the file at path.
func CopyOf(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		_, err = io.Copy(w, f)
		return err
	}
}
