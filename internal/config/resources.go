package config

import (
	"fmt"
	"maps"
	"regexp"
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

// Resources are the outside resources of which a build has one or none.
type Resources struct {
	WordNet *Input `toml:"wordnet" json:"wordnet,omitempty"`
	Vectors *Input `toml:"vectors" json:"vectors,omitempty"`
	Aligned *Input `toml:"aligned" json:"aligned,omitempty"`
}

// ResourceInputs returns every list and resource by its key, such as "lexicons.ogden".
func (c *Config) ResourceInputs() map[string]Input {
	inputs := map[string]Input{}
	for name, f := range c.Frequencies {
		inputs["frequencies."+name] = f.Input
	}
	for name, l := range c.Lexicons {
		inputs["lexicons."+name] = l.Input
	}
	for name, in := range map[string]*Input{"wordnet": c.Resources.WordNet, "vectors": c.Resources.Vectors, "aligned": c.Resources.Aligned} {
		if in != nil {
			inputs["resources."+name] = *in
		}
	}
	return inputs
}

var (
	fileSafe      = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)
	windowsDevice = regexp.MustCompile(`^(?i:con|prn|aux|nul|com\d|lpt\d)$`)
)

// checkNames checks that each name can be a file's, wherever the bundle is moved.
func checkNames[T any](section string, lists map[string]T) error {
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		switch {
		case !fileSafe.MatchString(name):
			return fmt.Errorf("%s: the name %q must be 1 to 64 ASCII letters, digits, hyphens or underscores, and begin with a letter or digit", section, name)
		case windowsDevice.MatchString(name):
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
