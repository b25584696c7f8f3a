// Package phrase cuts a short text into the words that a corpus counts.
package phrase

import (
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// Words returns the keys of a text's tokens, without its punctuation.
func Words(text string) []string { return WordsBy(tokenize.Version, text) }

// WordsBy is Words by the rules of any tokeniser.
func WordsBy(rules tokenize.Rules, text string) []string {
	var keys []string
	scanner := rules.Scanner()
	for scanner.Reset([]byte(text)); scanner.Scan(); {
		for _, token := range scanner.Sentence() {
			if key := rules.Key(string(token.Text)); tokenize.IsWord(key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// RulesOf returns the rules of the tokeniser that made some counts. Only a store's
// can be older than this program's.
func RulesOf(counts any) tokenize.Rules {
	if corpus, ok := counts.(*store.Corpus); ok {
		return corpus.Rules()
	}
	return tokenize.Version
}
