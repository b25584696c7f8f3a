package config

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/train"
)

// settleExports fills in what each export leaves out, and checks that the build
// will have all that it needs.
func (c *Config) settleExports() error {
	for i := range c.Exports {
		s := &c.Exports[i]
		err := s.Settle(func(key string) string { return key })
		if err == nil {
			err = cmp.Or(c.checkModel(*s), c.settleCorpus(s))
		}
		if err != nil {
			return fmt.Errorf("[[exports]] number %d: %w", i+1, err)
		}
		s.Out = cmp.Or(s.Out, s.DefaultName())
	}
	return CheckExportNames(c.Exports)
}

func (c *Config) settleCorpus(s *export.Spec) error {
	if !s.Kind().Takes("corpus") {
		return nil
	}
	names := c.CorpusNames()
	s.Corpus = cmp.Or(s.Corpus, s.Kind().DefaultCorpus(names, train.SimpleCorpus))
	corpus, ok := c.Corpora[s.Corpus]
	order, _ := c.NGrams(corpus)
	needed := s.NGrams
	if s.What == export.LM {
		needed = 2
	}
	switch {
	case s.Corpus == "":
		return fmt.Errorf("choose a corpus with the key corpus: %s", strings.Join(names, ", "))
	case !ok:
		return fmt.Errorf("there is no corpus %q; there is %s", s.Corpus, strings.Join(names, ", "))
	case order < needed:
		return fmt.Errorf("it needs ngrams = %d or more under [corpora.%s]", needed, s.Corpus)
	}
	return nil
}

func (c *Config) checkModel(s export.Spec) error {
	needs, hasOutside := s.Kind().Needs, c.Resources.Vectors != nil
	switch {
	case needs == "":
	case s.Set == export.Outside && !hasOutside:
		return errors.New("the outside vectors need vectors under [resources]")
	case s.Set == export.Retrofitted && c.Resources.WordNet == nil:
		return errors.New("the retrofitted vectors need wordnet under [resources]")
	case s.What == export.Vectors && hasOutside && (s.Set == "" || s.Set == export.Outside):
	case c.Table(needs) == nil:
		return fmt.Errorf("%s needs [%s], which trains the model", s.What, needs)
	}
	return nil
}

// CheckExportNames checks that each settled export has files of its own in one
// folder, wherever the bundle is moved.
func CheckExportNames(specs []export.Spec) error {
	const marks = ".-_"
	taken := map[string]int{}
	for i, s := range specs {
		stem, _, _ := strings.Cut(s.Out, ".")
		switch {
		case !isPortable(s.Out, marks, 200) || strings.TrimRight(s.Out, marks) != s.Out:
			return fmt.Errorf("[[exports]] number %d: out must be a file's name without a folder, not %q: up to 200 ASCII letters, digits, dots, hyphens or underscores, with a letter or digit at each end", i+1, s.Out)
		case isDevice(stem):
			return fmt.Errorf("[[exports]] number %d: no file can have the name %q on Windows", i+1, s.Out)
		}
		for _, name := range []string{s.Out, s.MetadataFile()} {
			if first, clash := taken[strings.ToLower(name)]; clash && name != "" {
				return fmt.Errorf("[[exports]] numbers %d and %d would both write %s, letter case aside; give one another out", first+1, i+1, name)
			}
			taken[strings.ToLower(name)] = i
		}
	}
	return nil
}
