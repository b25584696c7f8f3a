package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/store"
)

// countsFlags name a corpus in a store or a bundle.
type countsFlags struct{ store, bundle, corpus string }

func (c *countsFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(path(&c.store), "store", "the store to read")
	cmd.Flags().Var(path(&c.bundle), "bundle", "the bundle whose store to read")
	cmd.Flags().StringVar(&c.corpus, "corpus", "", "the corpus (needed if there are several)")
	requireOneOf(cmd, "store", "bundle")
}

// source opens the bundle or the bare store.
func (c *countsFlags) source() (bundle.Source, error) {
	switch info, err := os.Stat(cmp.Or(c.bundle, c.store)); {
	case err == nil && c.bundle == "" && info.IsDir():
		return bundle.Source{}, misuse{fmt.Errorf("%s is a folder, and a store is a file; for a bundle, use --bundle", c.store)}
	case err == nil && c.store == "" && !info.IsDir():
		return bundle.Source{}, misuse{fmt.Errorf("%s is a file, and a bundle is a folder; for a store, use --store", c.bundle)}
	case c.bundle == "":
		return bundle.StoreSource(c.store)
	}
	return bundle.OpenSource(c.bundle)
}

// open returns the corpus that the flags name, which is valid until the closer is closed.
func (c *countsFlags) open(cmd *cobra.Command) (*store.Corpus, io.Closer, error) {
	source, err := c.source()
	if err != nil {
		return nil, nil, err
	}
	corpus, warning, err := source.Corpus(c.corpus)
	if err != nil {
		return nil, nil, errors.Join(err, source.Close())
	}
	if warning != "" {
		progress.New(cmd.ErrOrStderr(), true).Warn(warning)
	}
	return corpus, source, nil
}
