package build

import (
	"archive/tar"
	"archive/zip"
	"errors"
	"io"
	"path/filepath"
	"testing"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/internal/testenv"
)

func TestWordNetInAZip(t *testing.T) {
	f, err := input.Open(testenv.Data(t, "lists/wordnet-3.0.tar.gz"), input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	path := filepath.Join(t.TempDir(), "wordnet.zip")
	err = staging.Create(path, func(out io.Writer) error {
		from, to := tar.NewReader(f.Unchecked()), zip.NewWriter(out)
		for {
			header, err := from.Next()
			if errors.Is(err, io.EOF) {
				return to.Close()
			} else if err != nil {
				return err
			}
			w, err := to.CreateHeader(&zip.FileHeader{Name: header.Name})
			if err == nil {
				_, err = io.Copy(w, from)
			}
			if err != nil {
				return err
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	w, err := readWordNet(path)
	if err != nil {
		t.Fatal(err)
	}
	if synsets, _ := w.Size(); synsets != 117_659 {
		t.Errorf("read %d synsets", synsets)
	}
}
