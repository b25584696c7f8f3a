package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill"
)

// countsFlags name a corpus in a store or a bundle.
type countsFlags struct{ store, bundle, corpus string }

func (c *countsFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(path(&c.store), "store", "the store to read")
	cmd.Flags().Var(path(&c.bundle), "bundle", "the bundle whose store to read")
	cmd.Flags().StringVar(&c.corpus, "corpus", "", "the corpus (needed if there are several)")
	requireOneOf(cmd, "store", "bundle")
}

// check refuses a bundle that is given as a store, and the reverse.
func (c *countsFlags) check() error {
	switch info, err := os.Stat(cmp.Or(c.bundle, c.store)); {
	case err == nil && c.bundle == "" && info.IsDir():
		return misuse{fmt.Errorf("%s is a folder, and a store is a file; for a bundle, use --bundle", c.store)}
	case err == nil && c.store == "" && !info.IsDir():
		return misuse{fmt.Errorf("%s is a file, and a bundle is a folder; for a store, use --store", c.bundle)}
	}
	return nil
}

// open opens the bundle or the bare store.
func (c *countsFlags) open() (*lexmill.Bundle, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if c.bundle == "" {
		return lexmill.OpenStore(c.store)
	}
	return lexmill.Open(c.bundle)
}

// choose returns the corpus that the flags name.
func (c *countsFlags) choose(b *lexmill.Bundle) (lexmill.Corpus, error) {
	corpus, err := b.Corpus(c.corpus)
	if c.corpus == "" && errors.Is(err, lexmill.ErrNoCorpus) {
		err = misuse{fmt.Errorf("choose a corpus with --corpus: %s", strings.Join(corpusNames(b), ", "))}
	}
	return corpus, err
}

func corpusNames(b *lexmill.Bundle) (names []string) {
	for _, c := range b.Corpora() {
		names = append(names, c.Name)
	}
	return names
}
