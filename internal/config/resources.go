package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Frequency is a frequency list, and any columns that it does not make plain.
type Frequency struct {
	Input
	Word string `toml:"word" json:"word,omitempty"`
	TF   string `toml:"tf" json:"tf,omitempty"`
	DF   string `toml:"df" json:"df,omitempty"`
}

// A Lexicon is a list of words, and any columns that it does not make plain.
type Lexicon struct {
	Input
	Word   string `toml:"word" json:"word,omitempty"`
	Rating string `toml:"rating" json:"rating,omitempty"`
}

// Resources are the outside resources of which a build has one or none. Each is
// declared in package bundle, under its key.
type Resources struct {
	WordNet *Input `toml:"wordnet" json:"wordnet,omitempty"`
	Vectors *Input `toml:"vectors" json:"vectors,omitempty"`
	Aligned *Input `toml:"aligned" json:"aligned,omitempty"`
}

// isPortable reports whether a name has from 1 to most ASCII letters, digits and marks,
// and begins with no mark.
func isPortable(name, marks string, most int) bool {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	return name != "" && len(name) <= most && strings.Trim(name, plain+marks) == "" && strings.TrimLeft(name, marks) == name
}

// isDevice reports whether Windows keeps a name for a device.
func isDevice(name string) bool {
	name = strings.ToLower(name)
	if len(name) == 4 && '0' <= name[3] && name[3] <= '9' {
		return name[:3] == "com" || name[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, name)
}

// checkNames checks that each name can be a file's, wherever the bundle is moved.
func checkNames[T any](section string, lists map[string]T) error {
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		switch {
		case !isPortable(name, "-_", 64):
			return fmt.Errorf("%s: the name %q must be 1 to 64 ASCII letters, digits, hyphens or underscores, and begin with a letter or digit", section, name)
		case isDevice(name):
			return fmt.Errorf("%s: no file can have the name %q on Windows", section, name)
		}
	}
	return checkCase(section, lists)
}

// checkCase refuses names whose files would be one on macOS and Windows.
func checkCase[T any](section string, named map[string]T) error {
	seen := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if other, clash := seen[strings.ToLower(name)]; clash {
			return fmt.Errorf("%s: the names %q and %q differ only in case", section, other, name)
		}
		seen[strings.ToLower(name)] = name
	}
	return nil
}
