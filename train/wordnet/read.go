package wordnet

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// maxText limits the files of a database together. WordNet 3.0 has 30 MB.
const maxText = 256 << 20

const (
	landmark   = "data.noun" // which tells the database's folder
	countsFile = "cntlist.rev"
)

// ReadTar reads the database from an uncompressed tar archive that holds dict/,
// at any depth.
func ReadTar(r io.Reader) (*WordNet, error) {
	c := collection{texts: map[string]string{}}
	for archive := tar.NewReader(r); ; {
		header, err := archive.Next()
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("not a whole tar archive of WordNet's dict folder: %w", err)
		}
		if header.Typeflag == tar.TypeReg && wanted(header.Name) {
			if err := c.add(header.Name, archive); err != nil {
				return nil, err
			}
		}
	}
	// A decompressor checks its data only at the end.
	if _, err := io.Copy(io.Discard, r); err != nil {
		return nil, err
	}
	return c.parse()
}

// ReadFS reads the database from dict/, or from a folder that holds it.
func ReadFS(folder fs.FS) (*WordNet, error) {
	c := collection{texts: map[string]string{}}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !wanted(name) {
			return err
		}
		f, err := folder.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		return c.add(name, f)
	})
	if err != nil {
		return nil, err
	}
	return c.parse()
}

// required returns the names of the files that every database has.
func required() (names []string) {
	for pos := range NumPOS {
		names = append(names, dataFile(pos), indexFile(pos), exceptionFile(pos))
	}
	return names
}

func dataFile(pos POS) string      { return "data." + pos.String() }
func indexFile(pos POS) string     { return "index." + pos.String() }
func exceptionFile(pos POS) string { return pos.String() + ".exc" }

func wanted(name string) bool {
	return path.Base(name) == countsFile || slices.Contains(required(), path.Base(name))
}

// A collection gathers files that are named like a database's. An archive gives
// them in any order, and a release has some of the names in other folders too.
type collection struct {
	texts map[string]string // by path
	size  int64
	dirs  []string // that hold the landmark
}

func (c *collection) add(name string, r io.Reader) error {
	var text strings.Builder
	n, err := io.Copy(&text, io.LimitReader(r, maxText+1-c.size))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if c.size += n; c.size > maxText {
		return fmt.Errorf("the database is larger than the limit of %d MiB", maxText>>20)
	}
	c.texts[path.Clean(name)] = strings.TrimPrefix(text.String(), "\uFEFF")
	if path.Base(name) == landmark {
		c.dirs = append(c.dirs, path.Dir(name))
	}
	return nil
}

func (c *collection) parse() (*WordNet, error) {
	if len(c.dirs) == 0 {
		return nil, errors.New("holds no " + landmark + ", so it is not WordNet's dict folder")
	}
	if len(c.dirs) > 1 {
		return nil, fmt.Errorf("holds a database in %s and another in %s: name one", c.dirs[0], c.dirs[1])
	}
	files := map[string]string{countsFile: c.texts[path.Join(c.dirs[0], countsFile)]}
	for _, name := range required() {
		text, ok := c.texts[path.Join(c.dirs[0], name)]
		if !ok {
			return nil, fmt.Errorf("%s is missing", path.Join(c.dirs[0], name))
		}
		files[name] = text
	}
	return parse(files)
}
