package lm

import "unicode/utf8"

// An ID is a token's number in one model.
type ID uint32

// Unknown stands for every token that a model lacks.
const Unknown ID = 0

const unknownSpelling = "<unk>"

// ID returns the number of a token in any letter case, or Unknown. The token may
// be a sentence marker of package store. A Treebank name such as -LRB- stands for
// its bracket, if the model has that.
func (m *Model) ID(token string) ID {
	// Lower-casing short ASCII tokens here keeps them off the heap.
	var room [32]byte
	n := copy(room[:], token)
	for i, c := range room[:n] {
		if c >= utf8.RuneSelf || n < len(token) {
			if i, ok := m.vocabulary.FindWord(token); ok {
				return ID(i)
			}
			return Unknown
		}
		if 'A' <= c && c <= 'Z' {
			room[i] += 'a' - 'A'
		}
	}
	return m.keyID(string(room[:n]))
}

func (m *Model) keyID(key string) ID {
	if b := bracket(key); b != "" && m.find(b) != Unknown {
		return m.find(b)
	}
	return m.find(key)
}

func (m *Model) find(key string) ID {
	if i, ok := m.vocabulary.Find(key); ok {
		return ID(i)
	}
	return Unknown
}

func bracket(name string) string {
	switch name {
	case "-lrb-":
		return "("
	case "-rrb-":
		return ")"
	case "-lsb-":
		return "["
	case "-rsb-":
		return "]"
	case "-lcb-":
		return "{"
	case "-rcb-":
		return "}"
	}
	return ""
}
