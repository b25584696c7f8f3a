package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/store"
)

// Deliver is Write to the spec's Out, where "-" is stdout. A file is replaced whole,
// and only once its metadata is in place beside it. Without force, only an earlier
// export is replaced.
func Deliver(ctx context.Context, stdout io.Writer, from bundle.Source, spec Spec, force bool) (result Result, err error) {
	write := func(w io.Writer) (Result, error) {
		if formatNamed(spec.Format).binary && progress.IsTerminal(w) {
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
	if !force {
		if err := spare(ctx, files, from.Bundle); err != nil {
			return Result{}, err
		}
	}
	err = staging.WriteFile(spec.Out, func(w io.Writer) (err error) {
		switch result, err = write(w); {
		case err != nil:
			return err
		case len(files) > 1:
			return staging.WriteFile(files[1], result.WriteMetadata)
		}
		return removeMetadata(spec.Out + MetadataSuffix)
	})
	if err != nil {
		return Result{}, err
	}
	result.Summary.Add("wrote", "%s", strings.Join(files, " and "))
	return result, nil
}

// removeMetadata removes an earlier export's description, which is not this one's.
func removeMetadata(path string) error {
	if readDescription(path).Format == 0 {
		return nil
	}
	if err := protect(path); err != nil {
		return err
	}
	return os.Remove(path)
}

// spare refuses to lose what an export cannot write again. files are the export's, and
// then any of metadata. b may be nil.
func spare(ctx context.Context, files []string, b *bundle.Bundle) error {
	for i, path := range files {
		info, _ := os.Stat(path)
		if info == nil || !info.Mode().IsRegular() || info.Size() == 0 {
			continue
		}
		head, err := readHead(path)
		if err != nil {
			return err
		}
		const advice = "write somewhere else, or use --force to replace it"
		switch key, err := inputKey(ctx, b, path, info.Size()); {
		case err != nil:
			return err
		case key != "":
			return fmt.Errorf("%s is a file that the bundle was built from (%s); %s", path, key, advice)
		case i == 0 && !isExport(path, head, b):
			return fmt.Errorf("%s is not an earlier export; %s", path, advice)
		case i > 0 && readDescription(path).Format == 0:
			return fmt.Errorf("%s, where the export's description goes, is not an earlier export's; %s", path, advice)
		}
	}
	return nil
}

// inputKey returns the key of the configuration under which a bundle read a file with
// these contents, or "". Such a file may well look like an export, or be one.
func inputKey(ctx context.Context, b *bundle.Bundle, path string, size int64) (string, error) {
	if b == nil || !slices.ContainsFunc(b.Manifest.Inputs, func(f bundle.File) bool { return f.Size == size }) {
		return "", nil
	}
	file, err := bundle.Digest(ctx, path)
	for _, f := range b.Manifest.Inputs {
		if f.SHA256 == file.SHA256 {
			return f.Use, err
		}
	}
	return "", err
}

// protect refuses a path that is a store, or a file of any bundle.
func protect(path string) error {
	if err := staging.CheckNotInBundle(path); err != nil {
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
