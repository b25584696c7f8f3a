package packed

import "github.com/lexmill/lexmill/tokenize"

// FindWord returns the number of a word's key. An index that the first tokeniser
// filled may have the word with its ligatures, and that entry is then the word's own.
func (x *Index) FindWord(word string) (i int, ok bool) {
	first := tokenize.Rules(1).Key(word)
	if i, ok = x.Find(first); ok {
		return i, true
	}
	if key := tokenize.Key(first); key != first {
		return x.Find(key)
	}
	return i, false
}
