package bundle

import (
	"os"
	"path/filepath"
)

// Owner returns the bundle whose manifest or listed output the file at path is, by
// whatever name, or "" if there is none.
func Owner(path string) string {
	file, err := os.Stat(path)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return ""
	}
	for dir := filepath.Dir(path); dir != path; path, dir = dir, filepath.Dir(dir) {
		m, err := readManifest(dir)
		if err != nil {
			continue
		}
		for _, f := range append(m.Outputs, File{Path: ManifestFile}) {
			if own, _ := os.Stat(filepath.Join(dir, filepath.FromSlash(f.Path))); os.SameFile(own, file) {
				return dir
			}
		}
	}
	return ""
}
