package tokenize

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Key returns the form by which a token is counted and looked up.
func Key(token string) string { return string(AppendKey(nil, []byte(token))) }

// AppendKey appends the key of token to dst.
func AppendKey(dst, token []byte) []byte {
	return norm.NFC.Append(dst, bytes.ReplaceAll(bytes.ToLower(token), []byte("’"), []byte("'"))...)
}

// IsWord reports whether key has a letter or a digit.
func IsWord(key string) bool {
	for _, r := range key {
		if r != utf8.RuneError && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return true
		}
	}
	return false
}
