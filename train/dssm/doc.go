// Package dssm ranks substitutes for a word with the Deep Structured Similarity
// Model of Pereira, Liu and Lee (2017), "Lexical Simplification with the Deep
// Structured Similarity Model". Sections and equations cited are that paper's.
package dssm
