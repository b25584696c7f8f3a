// Package lm is an n-gram language model with interpolated modified Kneser-Ney
// smoothing, estimated from a corpus's stored counts. It follows Chen and Goodman
// (1998) and Heafield et al. (2013). Its logarithms are to base 10, as in ARPA files.
//
// A model is a trie in which an n-gram's children extend it to the left. One walk
// down from a word therefore meets each of its longer and longer histories, and
// gives the word's probability under all of them at once, which is what the
// windows around a [Gap] need. The store lists n-grams in the same order, so
// nothing is sorted to build it.
//
// Gold sentences that were drawn from Wikipedia are still in its counts, and a ranker
// would learn to trust a model that had read them. So [Build] can leave sentences out,
// without counting the corpus again.
package lm
