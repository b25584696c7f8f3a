package main

import (
	"errors"
	"io"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/train/cwi/wrobel2016"
	"github.com/lexmill/lexmill/train/gold"
)

// writeTable writes compare.py's table for a feature of the study, from a bundle's resources.
func writeTable(args []string, out io.Writer) error {
	if len(args) != 4 {
		return errors.New("usage: compare table BUNDLE TRAIN TEST 'all features'")
	}
	training, err := input.Parse(args[1], input.Options{}, gold.Read)
	if err != nil {
		return err
	}
	test, err := input.Parse(args[2], input.Options{}, gold.Read)
	if err != nil {
		return err
	}
	b, err := bundle.Open(args[0])
	if err != nil {
		return err
	}
	defer b.Close()
	res, err := b.Resources()
	if err != nil {
		return err
	}
	return wrobel2016.WriteTable(out, wrobel2016.Gather(training.Rows, test.Rows, res), args[3], 1)
}
