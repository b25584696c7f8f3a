// Package dssm ranks substitutes for a word with the Deep Structured Similarity
// Model of Pereira, Liu and Lee (2017), "Lexical Simplification with the Deep
// Structured Similarity Model". Sections and equations cited are that paper's.
//
// One tower reads the word in its sentence, and another reads a candidate in the same
// place. Each is a single layer over hashed letter trigrams and the features of package
// substitute, and a candidate's score is the cosine of their outputs. The paper does not
// say how its features enter the network; here they are further inputs to both towers.
//
// The features decide the order, and the trigrams add next to nothing.
// pereira2017/README.md has the measurements.
package dssm
