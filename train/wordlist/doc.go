// Package wordlist reads frequency lists and lexicons as people have them, and
// looks words up in them by tokenize.Key.
//
// A file's separator, header, order of columns and style of numbers are told
// from its contents. Where they could be read in two ways, the file is refused.
//
// Spellings that differ only in case are one entry, so its count of documents, being
// their sum, can be too high.
package wordlist
