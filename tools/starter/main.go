// Starter writes the starter model of a bundle to standard output:
//
//	go -C tools run ./starter BUNDLE "Simple English Wikipedia of 2021" > starter.bin
package main

import (
	"fmt"
	"os"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/starter"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: starter BUNDLE 'NAME OF ITS SIMPLE CORPUS'")
		os.Exit(2)
	}
	if err := generate(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "starter:", err)
		os.Exit(1)
	}
}

func generate(dir, source string) error {
	b, err := bundle.Open(dir)
	if err != nil {
		return err
	}
	defer b.Close()
	rule, err := b.Rule()
	if err != nil {
		return err
	}
	best, err := b.BestCWI()
	if err != nil {
		return err
	}
	res, err := b.Resources()
	if err != nil {
		return err
	}
	data, err := starter.Encode(rule, best, res, source)
	if err == nil {
		_, err = os.Stdout.Write(data)
	}
	return err
}
