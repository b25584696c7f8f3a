package main

import (
	"errors"
	"io"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/train/wordlist"
)

// readLists reads the files of --known and --unknown. Either may add to both lists.
func readLists(knownPath, unknownPath string, opts input.Options) (known, unknown []string, _ error) {
	for i, path := range []string{knownPath, unknownPath} {
		if path == "" {
			continue
		}
		v, err := input.Parse(path, opts, func(r io.Reader, name string, warn func(string)) (wordlist.Vocabulary, error) {
			return wordlist.ReadVocabulary(r, name, i == 0, warn)
		})
		if errors.Is(err, wordlist.ErrEmpty) { // as a reader's list is at first
			opts.Warn(err.Error())
		} else if err != nil {
			return nil, nil, err
		}
		known, unknown = append(known, v.Known...), append(unknown, v.Unknown...)
	}
	return known, unknown, nil
}
