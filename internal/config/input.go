package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/input"
)

// An Input names files: as a string, which is its Path, or as a table.
type Input struct {
	Path     string `toml:"path" json:"path,omitempty"` // or a glob; relative to the configuration
	URL      string `toml:"url" json:"url,omitempty"`   // in place of Path; it needs SHA256
	Encoding string `toml:"encoding" json:"encoding,omitempty"`
	SHA256   string `toml:"sha256" json:"sha256,omitempty"` // which the file must have
	Credit   string `toml:"credit" json:"credit,omitempty"` // for the manifest

	// Verified is set by Resolve on a download: the file at Path is known to have
	// SHA256, in lower case, and need not be read to find out.
	Verified bool `toml:"-" json:"-"`
}

// UnmarshalText reads the short form.
func (in *Input) UnmarshalText(text []byte) error {
	in.Path = string(text)
	return nil
}

// Resolve returns an Input for each file or folder that the inputs match. key is
// where the configuration lists them.
func (c *Config) Resolve(key string, inputs []Input) ([]Input, error) {
	var found []Input
	for _, in := range inputs {
		matched, err := c.resolve(in)
		if err := errors.Join(err, input.CheckEncoding(in.Encoding)); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", c.path, key, err)
		}
		found = append(found, matched...)
	}
	return found, nil
}

func (c *Config) resolve(in Input) (found []Input, err error) {
	if in.URL != "" {
		in, err = c.resolveRemote(in)
		return []Input{in}, err
	}
	paths, err := match(filepath.Dir(c.path), in.Path)
	for _, in.Path = range paths {
		found = append(found, in)
	}
	return found, err
}

func match(dir, pattern string) ([]string, error) {
	if pattern == "" {
		return nil, errors.New("an input has no path or url")
	}
	if filepath.IsAbs(pattern) {
		dir = ""
	}
	literal := filepath.Join(dir, pattern)
	if _, err := os.Stat(literal); err == nil {
		return []string{literal}, nil
	} else if !strings.ContainsAny(pattern, "*?[") {
		return nil, err
	}
	escaped := strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(dir)
	paths, err := filepath.Glob(filepath.Join(escaped, pattern))
	if err != nil {
		return nil, fmt.Errorf("%q: %w", pattern, err)
	}
	if !strings.HasPrefix(filepath.Base(pattern), ".") { // as in a shell
		paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file matches %s", literal)
	}
	return paths, nil
}
