package config

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Default is the configuration of a build that names none. A line that begins
// with "#" and no space is an example, and parses once uncommented.
//
//go:embed default.toml
var Default string

// defaultName stands for the path of Default.
const defaultName = "the default configuration"

// IsDefault reports whether c is Default, and so has no file to edit.
func (c *Config) IsDefault() bool { return c.path == defaultName }

// WriteDefault writes Default to a new file.
func WriteDefault(path string) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is left as it is; name another file", path)
	}
	if err != nil {
		return err
	}
	_, err = f.WriteString(Default)
	if err := errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
