// Package sample embeds the invented, model-labelled data that lets
// "lexmill build --sample" run every stage offline.
package sample

import (
	"embed"
	"io/fs"
)

//go:embed data
var data embed.FS

// Files returns the sample. Its root holds sample.toml, a build configuration,
// and the files that it names.
func Files() fs.FS {
	files, err := fs.Sub(data, "data")
	if err != nil {
		panic(err) // Sub fails only on a malformed name, and this one is constant.
	}
	return files
}
