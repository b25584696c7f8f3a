// Package wrobel2016 repeats the experiments of Wróbel (2016), "PLUJAGH at SemEval-2016
// Task 11", and sets each result beside the paper's.
package wrobel2016
