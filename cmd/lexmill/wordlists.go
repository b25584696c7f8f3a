package main

import (
	"errors"
	"io"
	"slices"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/train/wordlist"
)

func readWords(path string, opts input.Options) ([]string, error) {
	if path == "" {
		return nil, nil
	}
	return input.Parse(path, opts, func(r io.Reader, name string, warn func(string)) ([]string, error) {
		list, err := wordlist.Columns{}.ReadLexicon(r, name, warn)
		if errors.Is(err, wordlist.ErrEmpty) { // as a reader's list is at first
			warn(err.Error())
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		return slices.Collect(list.Words()), nil
	})
}
