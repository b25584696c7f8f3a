package heldout

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

// Fingerprints returns a sorted digest of each of the rows' sentences, by which
// they can be recognised without being kept.
func Fingerprints(rows []gold.Row) []string {
	prints := make([]string, len(rows))
	for i, row := range rows {
		prints[i] = fingerprint(row.Sentence)
	}
	slices.Sort(prints)
	return slices.Compact(prints)
}

// Unseen returns the rows whose sentence is not among the sorted fingerprints.
func Unseen(rows []gold.Row, fingerprints []string) []gold.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row gold.Row) bool {
		_, seen := slices.BinarySearch(fingerprints, fingerprint(row.Sentence))
		return seen
	})
}

// Unasked returns the rows but for those whose word some row of seen asks about,
// in the same sentence.
func Unasked(rows, seen []gold.Row) []gold.Row {
	question := func(row gold.Row) [2]string { return [2]string{fingerprint(row.Sentence), gold.Key(row.Word())} }
	asked, words := map[[2]string]bool{}, map[string]bool{}
	for _, row := range seen {
		asked[question(row)], words[gold.Key(row.Word())] = true, true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row gold.Row) bool { return words[gold.Key(row.Word())] && asked[question(row)] })
}

// fingerprint takes only letters and digits into account, because the published
// sets differ in case, spacing and accents.
func fingerprint(sentence string) string {
	skeleton := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Latin, r) && r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, tokenize.Key(sentence))
	digest := sha256.Sum256([]byte(skeleton))
	return hex.EncodeToString(digest[:8])
}
