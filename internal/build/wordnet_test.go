package build

import (
	"archive/tar"
	"archive/zip"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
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
	wordNet := bundle.Resources()[slices.IndexFunc(bundle.Resources(), func(r bundle.Resource) bool { return r.Key == "resources.wordnet" })]
	line, err := readArchive(path, func(g bundle.Given) (string, error) {
		_, line, err := wordNet.Pack(g)
		return line, err
	})
	if err != nil || !strings.HasPrefix(line, "117,659 synsets") {
		t.Errorf("read %q, %v", line, err)
	}
}
