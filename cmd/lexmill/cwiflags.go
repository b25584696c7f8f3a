package main

import (
	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/starter"
	"github.com/lexmill/lexmill/train/cwi"
)

// cwiFlags choose a model of complex words, and the reader to adapt it to.
type cwiFlags struct {
	model, objective string
	known, unknown   string
}

func (c *cwiFlags) register(cmd *cobra.Command) {
	c.objective = string(cwi.G)
	f := cmd.Flags()
	f.Var(oneOf(&c.model, "rule", "best"), "model", "the model of complex words: rule or best (default: best)")
	f.Var(oneOf(&c.objective, string(cwi.G), string(cwi.F)), "objective", "g finds more words complex; f finds fewer, more precisely")
	f.Var(path(&c.known), "known", "a list of words and phrases that the reader knows")
	f.Var(path(&c.unknown), "unknown", "a list of words and phrases that the reader does not know")
}

// options reads the reader's lists.
func (c *cwiFlags) options(opts input.Options) (o bundle.MarkerOptions, err error) {
	o.Model, o.Objective = c.model, cwi.Objective(c.objective)
	o.Known, o.Unknown, err = readLists(c.known, c.unknown, opts)
	return o, err
}

// marker returns the chosen model of a bundle, or the starter model if b is nil.
func (c *cwiFlags) marker(b *bundle.Bundle, opts input.Options) (*cwi.Marker, error) {
	o, err := c.options(opts)
	switch {
	case err != nil:
		return nil, err
	case b != nil:
		return b.Marker(o)
	}
	counts, err := starter.Open()
	if err != nil {
		return nil, err
	}
	if c.model == "rule" {
		return o.Apply(counts.Rule(), counts)
	}
	return o.Apply(counts.Best(), counts)
}
