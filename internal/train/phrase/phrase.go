// Package phrase cuts a short text into the words that a corpus counts.
package phrase

import "github.com/lexmill/lexmill/tokenize"

// Words returns the keys of a text's tokens, without its punctuation.
func Words(text string) []string {
	var keys []string
	var scanner tokenize.Scanner
	for scanner.Reset([]byte(text)); scanner.Scan(); {
		for _, token := range scanner.Sentence() {
			if key := string(tokenize.AppendKey(nil, token.Text)); tokenize.IsWord(key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
