package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/train/wordlist"
)

// cwiFlags choose a model of complex words, and the reader to adapt it to.
type cwiFlags struct {
	model, objective string
	known, unknown   string
}

func (c *cwiFlags) register(cmd *cobra.Command) {
	c.objective = "g"
	f := cmd.Flags()
	f.Var(oneOf(&c.model, "rule", "best"), "model", "the model of complex words: rule or best (default: best)")
	f.Var(oneOf(&c.objective, "g", "f"), "objective", "g finds more words complex; f finds fewer, more precisely")
	f.Var(path(&c.known), "known", "a list of words and phrases that the reader knows")
	f.Var(path(&c.unknown), "unknown", "a list of words and phrases that the reader does not know")
}

// options reads the reader's lists. Either file may add to both.
func (c *cwiFlags) options(text input.Options) (*lexmill.Options, error) {
	opts := &lexmill.Options{Model: c.model, Objective: c.objective}
	for i, path := range []string{c.known, c.unknown} {
		if path == "" {
			continue
		}
		v, err := input.Parse(path, text, func(r io.Reader, name string, warn func(string)) (wordlist.Vocabulary, error) {
			return wordlist.ReadVocabulary(r, name, i == 0, warn)
		})
		if errors.Is(err, wordlist.ErrEmpty) { // as a reader's list is at first
			text.Warn(err.Error())
		} else if err != nil {
			return nil, err
		}
		opts.Known, opts.Unknown = append(opts.Known, v.Known...), append(opts.Unknown, v.Unknown...)
	}
	return opts, nil
}
