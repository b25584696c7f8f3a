package input

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// ErrNotZip is OpenZip's error for a file of any other kind.
var ErrNotZip = errors.New("not a zip archive")

const zipMagic, emptyZipMagic = "PK\x03\x04", "PK\x05\x06"

// A Zip is an open zip archive, which stands for a folder.
type Zip struct {
	Members []Member // in the order of a walk through that folder, without litter
	FS      fs.FS

	file *os.File
}

// A Member is a file in a zip archive.
type Member struct {
	Name string // the archive's path and then its own, as in texts.zip/a/b.txt

	path string // within the archive
	file *zip.File
}

// OpenZip opens the archive at path. Of opts it uses only Progress.
func OpenZip(path string, opts Options) (*Zip, error) {
	if info, err := os.Stat(path); path == Stdin || err != nil || !info.Mode().IsRegular() {
		return nil, ErrNotZip // and a pipe must not be opened twice
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	z, err := readZip(file, opts)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return z, nil
}

// Close closes the archive, after which its members cannot be read.
func (z *Zip) Close() error { return z.file.Close() }

func readZip(file *os.File, opts Options) (*Zip, error) {
	var magic [len(zipMagic)]byte
	if _, err := file.ReadAt(magic[:], 0); err != nil || string(magic[:]) != zipMagic && string(magic[:]) != emptyZipMagic {
		return nil, ErrNotZip
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	r, err := zip.NewReader(progressReaderAt{file, opts.Progress}, info.Size())
	if err != nil {
		return nil, fmt.Errorf("the zip archive is cut short or corrupt, for the list of files at its end cannot be read: %w", err)
	}
	z := &Zip{FS: r, file: file}
	for _, f := range r.File {
		name := strings.ToValidUTF8(strings.ReplaceAll(f.Name, `\`, "/"), "\uFFFD")
		if what, ok := documents[name]; ok {
			return nil, errors.New("this is " + what)
		}
		inner := strings.TrimPrefix(path.Clean("/"+name), "/")
		if f.Mode().IsRegular() && !strings.HasSuffix(name, "/") && !slices.ContainsFunc(strings.Split(inner, "/"), IsLitter) {
			z.Members = append(z.Members, Member{file.Name() + "/" + inner, inner, f})
		}
	}
	if len(z.Members) == 0 {
		return nil, errors.New("the zip archive holds no files")
	}
	slices.SortStableFunc(z.Members, func(a, b Member) int {
		return slices.Compare(strings.Split(a.path, "/"), strings.Split(b.path, "/"))
	})
	return z, nil
}

// documents tells, by a member that each must have, the files that are zip
// archives only on the inside.
var documents = map[string]string{
	"word/document.xml":      "a Word document: save it as plain text",
	"xl/workbook.xml":        "an Excel workbook: save it as CSV",
	"xl/workbook.bin":        "an Excel workbook: save it as CSV",
	"ppt/presentation.xml":   "a PowerPoint presentation: save its text as plain text",
	"META-INF/manifest.xml":  "an OpenDocument file: save it as plain text or CSV",
	"META-INF/container.xml": "an EPUB book: convert it to plain text",
	"Index/Document.iwa":     "a Pages, Numbers or Keynote document: export it as plain text or CSV",
}

// IsLitter reports whether a file or folder is one that a system leaves among its
// user's own: a hidden one, or one of macOS, Windows or Hadoop.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "_success"}, strings.ToLower(name))
}

// OpenAt opens the member as the function OpenAt does a file. No place in it has a block.
func (m Member) OpenAt(at Place, opts Options) (*File, error) {
	r, err := m.open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.Name, err)
	}
	opts.Progress = nil // the archive reports it
	f, err := New(r, m.Name, opts)
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	f.closers, f.log, f.Unverified = append(f.closers, r), nil, "unzip"
	return f.skipTo(at.Offset)
}

func (m Member) open() (io.ReadCloser, error) {
	const encrypted = 1 // of the flags
	if m.file.Flags&encrypted != 0 {
		return nil, errors.New("it is encrypted: unpack the archive")
	}
	r, err := m.file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("it is compressed by zip's method %d, and only Deflate is read: unpack the archive", m.file.Method)
	}
	return r, err
}

// paperwork matches the files that are often packed beside the one that matters.
var paperwork = regexp.MustCompile(`(?i)^(read[-_ ]?me|licen[cs]e|copying|notice|citation|changelog)(\.\w+)?$`)

// unzipOne returns the contents of an archive that stands for a single file.
func unzipOne(r io.Reader, opts Options) (io.ReadCloser, error) {
	var z *Zip
	err := ErrNotZip
	if file, ok := r.(*os.File); ok {
		z, err = readZip(file, opts)
	}
	if errors.Is(err, ErrNotZip) {
		return nil, errors.New("this is a zip archive or an office document, which cannot be read from a pipe or another archive: name its file, or unpack it")
	}
	if err != nil {
		return nil, err
	}
	members := slices.DeleteFunc(slices.Clone(z.Members), func(m Member) bool { return paperwork.MatchString(path.Base(m.path)) })
	if len(members) == 0 {
		members = z.Members
	}
	if len(members) > 1 {
		return nil, fmt.Errorf("one file is needed, and this zip archive holds %d (%s): unpack it, and name the one to read", len(members), listOf(members))
	}
	packed, err := members[0].open() // which holds nothing but memory, and need not be closed
	if err != nil {
		return nil, fmt.Errorf("%s: %w", members[0].path, err)
	}
	opts.Progress = nil
	plain, err := decompress(packed, opts)
	return unzipped{plain}, err
}

// unzipped hides how a member is compressed, since it cannot be opened at a block.
type unzipped struct{ io.ReadCloser }

func listOf(members []Member) string {
	const most = 10
	var names []string
	for _, m := range members[:min(len(members), most)] {
		names = append(names, fmt.Sprintf("%.100q", m.path))
	}
	if len(members) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

type progressReaderAt struct {
	io.ReaderAt
	report func(int)
}

func (r progressReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.ReaderAt.ReadAt(p, offset)
	if r.report != nil {
		r.report(n)
	}
	return n, err
}
