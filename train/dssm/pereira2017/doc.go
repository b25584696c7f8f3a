// Package pereira2017 repeats the experiments of Pereira, Liu and Lee (2017), "Lexical
// Simplification with the Deep Structured Similarity Model", and measures what the
// variants that go beyond it add. Every choice is made by cross-validation on the
// training rows; the test rows are scored once all models are trained.
//
// README.md says how to run it, and discusses the results.
package pereira2017
