// Package wrobel2016 repeats the experiments of Wróbel (2016), "PLUJAGH at SemEval-2016
// Task 11", and sets each result beside the paper's.
//
// README.md says how to run it, and discusses the results.
package wrobel2016
