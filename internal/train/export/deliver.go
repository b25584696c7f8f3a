package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/exports"
	"github.com/lexmill/lexmill/internal/owner"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/store"
)

// Deliver is Write to the spec's Out, where "-" is stdout. A file is replaced whole,
// and only once its metadata is in place beside it.
func Deliver(ctx context.Context, stdout io.Writer, from bundle.Source, spec exports.Spec) (result Result, err error) {
	write := func(w io.Writer) (Result, error) {
		if spec.Binary() && progress.IsTerminal(w) {
			return Result{}, errors.New(spec.Format + " is a binary format, which would garble the terminal; name a file with --out")
		}
		return Write(ctx, w, from, spec)
	}
	target, _ := os.Stat(spec.Out)
	if standard, _ := os.Stdout.Stat(); spec.Out == "-" || os.SameFile(target, standard) {
		return write(stdout)
	}
	if link, _ := os.Lstat(spec.Out); target != nil && target.Mode().IsRegular() && !os.SameFile(link, target) {
		// The metadata belongs beside the file that a link leads to.
		if spec.Out, err = filepath.EvalSymlinks(spec.Out); err != nil {
			return Result{}, err
		}
	}
	files := []string{spec.Out}
	if name := spec.MetadataFile(); name != "" && (target == nil || target.Mode().IsRegular()) {
		files = append(files, name)
	}
	for _, name := range files {
		if err := protect(name); err != nil {
			return Result{}, err
		}
	}
	err = staging.WriteFile(spec.Out, func(w io.Writer) (err error) {
		if result, err = write(w); err != nil || len(files) == 1 {
			return err
		}
		return staging.WriteFile(files[1], result.WriteMetadata)
	})
	if err != nil {
		return Result{}, err
	}
	result.Summary.Add("wrote", "%s", strings.Join(files, " and "))
	return result, nil
}

// protect refuses a path that is a store, or a file of any bundle.
func protect(path string) error {
	if err := owner.Check(path); err != nil {
		return err
	}
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() {
		return nil
	}
	s, err := store.Open(path)
	if err == nil {
		s.Close()
	}
	if err == nil || errors.Is(err, store.ErrNewer) {
		return fmt.Errorf("%s is a store; write somewhere else", path)
	}
	return nil
}
