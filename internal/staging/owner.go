package staging

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// ManifestFile is the file that makes a folder a bundle.
const ManifestFile = "manifest.json"

// CheckNotInBundle keeps single files out of bundles, whose counts and models are
// right only together. It refuses a path that is a bundle's manifest or one of its listed outputs,
// by whatever name, and even if that file is missing.
func CheckNotInBundle(path string) error {
	named, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	// A link may lead into a bundle, and a bundle's file may be a link that leads out.
	folder, _ := filepath.EvalSymlinks(filepath.Dir(named))
	target, _ := filepath.EvalSymlinks(named)
	named = filepath.Join(cmp.Or(folder, filepath.Dir(named)), filepath.Base(named))
	if dir := cmp.Or(bundleOf(named), bundleOf(cmp.Or(target, named))); dir != "" {
		return fmt.Errorf("%s belongs to the bundle %s; write somewhere else", path, dir)
	}
	return nil
}

// bundleOf returns the folder above path that lists it, or "" if none does.
func bundleOf(path string) string {
	file, _ := os.Stat(path)
	for below, dir := path, filepath.Dir(path); dir != below; below, dir = dir, filepath.Dir(dir) {
		isPath := func(name string) bool {
			listed := filepath.Join(dir, filepath.FromSlash(name))
			own, _ := os.Stat(listed) // for a file system that ignores letter case
			return listed == path || os.SameFile(own, file)
		}
		if slices.ContainsFunc(filesOfBundle(dir), isPath) {
			return dir
		}
	}
	return ""
}

// filesOfBundle returns the files of the bundle in dir, or none if it is not one.
func filesOfBundle(dir string) []string {
	var manifest struct {
		Format  int `json:"lexmill_bundle_format"`
		Outputs []struct{ Path string }
	}
	data, err := os.ReadFile(filepath.Join(dir, ManifestFile))
	if err != nil || json.Unmarshal(data, &manifest) != nil || manifest.Format < 1 {
		return nil
	}
	names := []string{ManifestFile}
	for _, f := range manifest.Outputs {
		names = append(names, f.Path)
	}
	return names
}
