// Tagger learns the weights of package tagger from UD English EWT's training set,
// and replaces the file that is compiled into the program:
//
//	go -C tools run ./tagger
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/train/tagger"
)

func main() {
	treebank := flag.String("treebank", "../../shared/data/reference/en_ewt-ud-train.conllu.gz", "the CoNLL-U file to learn from")
	out := flag.String("out", "../train/tagger/weights.bin", "the file to write")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := generate(*treebank, *out); err != nil {
		fmt.Fprintln(os.Stderr, "tagger:", err)
		os.Exit(1)
	}
}

func generate(treebank, out string) error {
	f, err := input.Open(treebank, input.Options{})
	if err != nil {
		return err
	}
	defer f.Close()
	sentences, err := tagger.ReadTreebank(f)
	if err != nil {
		return fmt.Errorf("%s: %w", treebank, err)
	}
	var weights bytes.Buffer
	if err := tagger.Train(&weights, sentences); err != nil {
		return fmt.Errorf("%s: %w", treebank, err)
	}
	return os.WriteFile(out, weights.Bytes(), 0o666)
}
